/** Files opened beside the lab's table. They outlast a change of page, and go with "Forget my data". */
import { call, holdFile, releaseFile } from "../engine/client.js";
import { failureOf } from "../engine/errors.js";
import { readFile } from "../ui/readFile.js";
import { memoryKeeper } from "../work/keeper.js";

/** @import { Failure } from "../engine/errors.js" */
/** @typedef {{key: string, name: string}} HeldFile */

/** @type {ReturnType<typeof memoryKeeper<HeldFile>>} */
const files = memoryKeeper({ kind: "table", release: ({ key }) => releaseFile(key) });
/** @type {ReturnType<typeof memoryKeeper<Failure>>} */
const refusals = memoryKeeper({ kind: "table" });

let opened = 0;

/**
 * A file that Python can read. One that `check` refuses leaves the last in hand.
 * @param {string} id @param {(key: string) => Promise<unknown>} check
 */
function heldFile(id, check) {
  return {
    get file() {
      return files.get(id) ?? null;
    },
    get error() {
      return refusals.get(id) ?? null;
    },
    /** @param {File} chosen */
    async open(chosen) {
      const key = `${id}-${++opened}`;
      try {
        holdFile(key, await readFile(chosen));
        await check(key);
        files.set({ key, name: chosen.name }, id);
        refusals.forget(id);
      } catch (refusal) {
        releaseFile(key);
        refusals.set(failureOf(refusal, "file_unreadable"), id);
      }
    },
    /** A refusal has no button to close it, so it goes with the panel that showed it. */
    forgetError() {
      refusals.forget(id);
    },
    close() {
      files.forget(id);
      refusals.forget(id);
    },
  };
}

/** The table whose rows are to be predicted. */
export const secondFile = heldFile("second", (file) => call("predicting.check", { file }));
/** A model file that predicts in place of the lab's tree. */
export const savedModel = heldFile("model", (model) => call("predicting.saved", { model }));
