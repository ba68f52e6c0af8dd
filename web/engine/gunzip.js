/**
 * Rejects if the file ends early or fails its checksum.
 * @param {ArrayBuffer} packed
 */
export function gunzip(packed) {
  return new Response(
    new Response(packed).body?.pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
}
