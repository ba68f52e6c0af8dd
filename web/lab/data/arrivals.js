/** Files that are picked, dropped or pasted. One that is refused waits here, apart from the lab. */
import { effect, signal } from "@preact/signals";
import { route } from "../../base/router.js";
import { call, holdFile, releaseFile } from "../../engine/client.js";
import { failureOf } from "../../engine/errors.js";
import { t } from "../../locales/index.js";
import { readFile } from "../../ui/readFile.js";
import { isText, keeper } from "../../work/keeper.js";
import { openTable } from "../source.js";
import { isLabPage, lab } from "../state.js";
import { specOf } from "./work.js";

/**
 * @import { Change, Chosen, Failure, Work } from "./work.js"
 * @typedef {Chosen & {file: File, failure: Failure}} Refused
 */

export const refused = signal(/** @type {Refused | null} */ (null));

/** The text in the Paste box. It stays until it has opened as a table. */
export const pasted = keeper({
  kind: "table",
  part: "pasted",
  lasts: "tab",
  warnsOnLeaving: true,
  isWhole: isText,
});
const pasteIsOpen = keeper({
  kind: "table",
  part: "paste-is-open",
  lasts: "tab",
  isWhole: Boolean,
});

/** The dialog that is open: on the lab's table or what to predict from it, on the refused file, or for pasting. */
export const dialog = signal(
  /** @type {"table" | "question" | "refused" | "paste" | null} */ (
    pasteIsOpen.get() ? "paste" : null
  ),
);
effect(() => (dialog.value === "paste" ? pasteIsOpen.set(true) : pasteIsOpen.forget()));

/** Whether a file is on its way. Python is idle for part of that time, while the page loads the bytes. */
export const isOpening = signal(false);

let offers = 0;

/** The outcome of the latest offer. A review that is still open was of the file before. @param {Refused | null} next */
function setRefused(next) {
  if (dialog.peek() === "refused") dialog.value = null;
  refused.value = next;
  isOpening.value = false;
}

/**
 * Make `file` the lab's table, or leave the lab as it is and say why not.
 * @param {File} file
 * @param {Partial<Chosen> & {asks?: boolean}} [chosen] With a plan, even an empty one, the file
 *   is to be learned from. `asks` is false if the reader has already said what to predict.
 */
export async function offer(file, chosen) {
  let { reading = {}, plan = {}, asks = true } = chosen ?? {};
  /** @param {import("../address.js").Lab} fresh */
  async function withTarget(fresh) {
    if (plan.target) return fresh;
    const in_hand = chosen?.plan ? null : specOf(lab.peek());
    plan = { ...(await call("opening.suggest", { lab: fresh, in_hand })), ...plan };
    return { ...fresh, plan };
  }

  offers += 1;
  const turn = offers;
  isOpening.value = true;
  try {
    const bytes = await readFile(file);
    if (turn !== offers) return;
    const { resumed } = await openTable({ name: file.name, bytes }, { reading, plan, withTarget });
    if (turn !== offers) return;
    // First project asks on its own page.
    if (asks && !resumed && isLabPage.peek() && route.peek() !== "start") dialog.value = "question";
    setRefused(null);
  } catch (error) {
    if (turn !== offers) return;
    const failure = failureOf(error, "file_unreadable");
    setRefused({ file, failure, source: { file: `refused-${turn}` }, reading, plan });
  }
}

/** Give up on the file that is being opened or was refused. */
export function dismiss() {
  offers += 1;
  setRefused(null);
}

/** @param {string} text */
export async function offerText(text) {
  await offer(new File([text], t("data.pasted")), { reading: { encoding: "utf_8" } });
  if (!refused.peek() && pasted.get() === text) pasted.forget();
}

/** @param {Refused} old @param {Change} change @returns {Refused} */
function revised(old, { reading, plan }) {
  return { ...old, reading: { ...old.reading, ...reading }, plan: { ...old.plan, ...plan } };
}

/** Each change is tried at once, as an answer to the refusal. @param {Refused} file @returns {Work} */
export function retrying(file) {
  return { ...file, update: (change) => offer(file.file, revised(file, change)) };
}

/** Changes are only previewed, until the user accepts them. @param {Refused} file @returns {Work} */
export function reviewing(file) {
  const update = (/** @type {Change} */ change) => {
    refused.value = revised(file, change);
  };
  return { ...file, update };
}

/** @type {string | undefined} */
let heldKey;
effect(() => {
  const key = dialog.value === "refused" ? refused.value?.source.file : undefined;
  if (key === heldKey) return;
  if (heldKey) releaseFile(heldKey);
  if (key && refused.value) holdFile(key, refused.value.file);
  heldKey = key;
});
