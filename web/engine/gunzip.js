/**
 * The unpacked file, to be read as it comes.
 * @param {ArrayBuffer} packed
 */
export function gunzipping(packed, type = "application/octet-stream") {
  const body = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": type } });
}

/**
 * Rejects if the file ends early or fails its checksum.
 * @param {ArrayBuffer} packed
 */
export const gunzip = (packed) => gunzipping(packed).arrayBuffer();
