import { call } from "../engine/client.js";
import { EngineError } from "../engine/errors.js";

/**
 * The bytes of a picked file. One past the limit is refused unread, since reading would stall the page.
 * @param {Blob} file @param {number} [megabytes] A table's limit, if left out.
 */
export async function readFile(file, megabytes) {
  if (megabytes === undefined) await call("table.check_size", { size: file.size });
  else if (file.size > megabytes * 2 ** 20) {
    throw new EngineError("picked_file_too_large", { limit: megabytes });
  }
  return new Uint8Array(await file.arrayBuffer());
}
