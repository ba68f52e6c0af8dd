/** The page as the reader left it, in each way of typing. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { linkGap } from "../../base/link.js";
import { embedded, ownQuery, query, route, setQuery } from "../../base/router.js";
import { t } from "../../locales/index.js";
import { keeper } from "../../work/keeper.js";
import { currentId, EXAMPLES, INPUT_KEYS, isKept, mode, show, texts } from "./input.js";
import { areTexts, inputs, LONGEST_IN_LINK, markedId } from "./typed.js";

const addresses = keeper({ kind: "typed", part: "address", isWhole: areTexts });
const FIRST_EXAMPLE = { labels: "opening", y: "regression", counts: "counts", table: "tennis" };

/** Each way of typing keeps its own text while another is in use. @param {import("./input.js").Mode} next */
export function switchMode(next) {
  const last = Object.entries(addresses.get(next) ?? EXAMPLES[FIRST_EXAMPLE[next]]);
  show(Object.fromEntries(last.filter(([key]) => INPUT_KEYS.includes(key))));
}

export function forgetCurrent() {
  const [id, was] = [currentId(), mode.value];
  if (id) inputs.forget(id);
  addresses.forget(was);
  const unset = Object.fromEntries(INPUT_KEYS.map((key) => [key, null]));
  setQuery({ ...unset, ...EXAMPLES[FIRST_EXAMPLE[was]] }, { replace: true });
}

/** What a copied link would lack, and how to put it in. */
function gapInLink() {
  const kept = Object.entries(texts()).filter(([key]) => isKept(key));
  if (!kept.length) return null;
  const fits = kept.every(
    ([, text]) => text.length <= LONGEST_IN_LINK && markedId(text) === undefined,
  );
  return {
    note: t(fits ? "split.link.lacks_table" : "split.link.too_long"),
    filling: fits ? Object.fromEntries(kept) : null,
  };
}

/** A bare address, as the menu has, opens the page as it was left. */
export function useResuming() {
  const hasArrived = useRef(false);
  useLayoutEffect(() => {
    if (route.value !== "split") return;
    const [own, [last]] = [ownQuery(), addresses.list()];
    const isBare = !hasArrived.current && Object.keys(own).length === 0;
    hasArrived.current = true;
    if (embedded.value) return;
    if (isBare && last) setQuery(last.value, { replace: true });
    else addresses.set(own, mode.value);
  }, [query.value]);

  useLayoutEffect(() => {
    linkGap.value = gapInLink;
    return () => {
      linkGap.value = null;
    };
  }, []);
}
