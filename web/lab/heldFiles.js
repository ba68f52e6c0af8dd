/** Files opened beside the lab's table. They last as long as the tab, and go with "Forget my data". */
import { call, holdFile, releaseFile } from "../engine/client.js";
import { failureOf } from "../engine/errors.js";
import { readFile } from "../ui/readFile.js";
import { isText, keeper, memoryKeeper } from "../work/keeper.js";
import { besideFile, randomKey } from "../work/tables.js";

/** @import { Failure } from "../engine/errors.js" */
/** @typedef {{key: string, name: string}} HeldFile */

/** @type {ReturnType<typeof memoryKeeper<HeldFile>>} */
const files = memoryKeeper({ kind: "table", release: ({ key }) => releaseFile(key) });
/** @type {ReturnType<typeof memoryKeeper<Failure>>} */
const refusals = memoryKeeper({ kind: "table" });
/** What a reload fetches again. */
const beforeReload = keeper({
  kind: "table",
  part: "beside",
  lasts: "tab",
  isWhole: (/** @type {HeldFile} */ { key, name }) => isText(key) && isText(name),
});

/**
 * A file that Python can read. One that `check` refuses leaves the last in hand.
 * @param {string} id @param {(key: string) => Promise<unknown>} check
 */
function heldFile(id, check) {
  const stored = besideFile(id);

  /** @param {HeldFile} file */
  async function restore(file) {
    const content = await stored.fetch(file.key);
    if (!content || beforeReload.get(id)?.key !== file.key) return;
    holdFile(file.key, content);
    files.set(file, id);
  }
  const last = beforeReload.get(id);
  if (last) restore(last);

  return {
    get file() {
      return files.get(id) ?? null;
    },
    get error() {
      return refusals.get(id) ?? null;
    },
    /** @param {File} chosen */
    async open(chosen) {
      const file = { key: randomKey(), name: chosen.name };
      try {
        const content = new Blob([await readFile(chosen)]);
        holdFile(file.key, content);
        await check(file.key);
        files.set(file, id);
        refusals.forget(id);
        beforeReload.set(file, id);
        stored.keep(file.key, content);
      } catch (refusal) {
        releaseFile(file.key);
        refusals.set(failureOf(refusal, "file_unreadable"), id);
      }
    },
    /** A refusal has no button to close it, so it goes with the panel that showed it. */
    forgetError() {
      refusals.forget(id);
    },
    close() {
      const file = beforeReload.get(id);
      if (file) stored.forget(file.key);
      for (const part of [files, refusals, beforeReload]) part.forget(id);
    },
  };
}

/** The table whose rows are to be predicted. */
export const secondFile = heldFile("second", (file) => call("predicting.check", { file }));
/** A model file that predicts in place of the lab's tree. */
export const savedModel = heldFile("model", (model) => call("predicting.saved", { model }));
/** A model file that predicts in place of the Forest page's trees. */
export const savedEnsemble = heldFile("ensemble", (model) => call("forest.saved", { model }));
