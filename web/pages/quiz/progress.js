/** Progress, kept as text that only Python reads. What cannot be read is never written over. */
import { signal } from "@preact/signals";
import { call } from "../../engine/client.js";
import { failureOf } from "../../engine/errors.js";
import { readFile } from "../../ui/readFile.js";
import { isText, keeper } from "../../work/keeper.js";

/** @import { Standing } from "namulab/bridge/quiz" */
/** @import { Failure } from "../../engine/errors.js" */

const LARGEST_FILE_MB = 1;

export const savedProgress = keeper({
  kind: "quiz",
  part: "progress",
  isWhole: (/** @type {string} */ text) => isText(text),
});
export const standing = signal(/** @type {Standing | null} */ (null));
/** Saved text that Python refused. While there is some, progress is only in `standing`. */
export const refused = signal(/** @type {{why: Failure, text: string} | null} */ (null));

/** @param {string | null} saved @param {{tries?: [string, boolean][], imported?: string}} [change] */
function ask(saved, change) {
  return call("quiz.standing", { saved, tries: [], ...change });
}

/** What is saved is read every time, since another tab may have added to it. */
async function latest() {
  const text = savedProgress.get() ?? null;
  if (text !== refused.peek()?.text) {
    try {
      const read = await ask(text);
      refused.value = null;
      return read;
    } catch (error) {
      const why = failureOf(error, "internal_error");
      if (text === null || !why.code.startsWith("quiz_progress")) throw error;
      refused.value = { why, text };
    }
  }
  return standing.peek() ?? ask(null);
}

/** @param {Standing} next */
function save(next) {
  standing.value = next;
  if (!refused.peek()) savedProgress.set(next.text);
}

function forget() {
  refused.value = null;
  savedProgress.forget();
}

let lastJob = /** @type {Promise<unknown>} */ (Promise.resolve());

/** Changes take turns, so that each starts from the one before. @template T @param {() => Promise<T>} job */
function inTurn(job) {
  const done = lastJob.then(job);
  lastJob = done.catch(() => {});
  return done;
}

export function loadProgress() {
  return inTurn(async () => {
    standing.value = await latest();
    return standing.value.text;
  });
}

/** @param {string} kind @param {boolean} right */
export function recordTry(kind, right) {
  return inTurn(async () => save(await ask((await latest()).text, { tries: [[kind, right]] })));
}

/** Rejects with the reason if the file cannot be used. @param {File} file */
export function importProgress(file) {
  return inTurn(async () => {
    const imported = new TextDecoder().decode(await readFile(file, LARGEST_FILE_MB));
    save(await ask((await latest()).text, { imported }));
  });
}

export function eraseProgress() {
  return inTurn(async () => {
    forget();
    standing.value = await ask(null);
  });
}

/** Give up on what could not be read, and save this visit's progress in its place. */
export function replaceUnreadable() {
  return inTurn(async () => {
    const kept = await latest();
    forget();
    save(kept);
  });
}
