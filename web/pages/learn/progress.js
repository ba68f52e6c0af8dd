/** How far the reader has come: which lessons are done, and their place in each. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { cameByLink, query } from "../../base/router.js";
import { keeper } from "../../work/keeper.js";
import { course } from "./course.js";

/** @typedef {{block: number, offset: number}} Place A block of the lesson, and how far its top is below the screen's. */

const done = keeper({
  kind: "lesson",
  part: "done",
  isWhole: (/** @type {true} */ value) => value === true,
});
const places = keeper({
  kind: "lesson",
  part: "place",
  isWhole: (/** @type {Place} */ { block, offset }) =>
    Number.isInteger(block) && Number.isFinite(offset),
});

const NOTE_EVERY_MS = 150;
const READERS_MOVES = ["wheel", "touchstart", "pointerdown", "keydown"];

/** @param {string} lesson */
export const isDone = (lesson) => done.get(lesson) === true;

/** @param {string} lesson */
export const markDone = (lesson) => done.set(true, lesson);

export function startAfresh() {
  done.forgetAll();
  places.forgetAll();
}

/** The lesson that was last open, or the next one that is not done. `lesson` is undefined when all are. */
export function whereToGoOn() {
  const [lessons, [last]] = [course(), places.list()];
  const from = Math.max(
    0,
    lessons.findIndex(({ name }) => name === last?.id),
  );
  const lesson = [...lessons.slice(from), ...lessons].find(({ name }) => !isDone(name));
  return { lesson, hasBegun: Boolean(last) };
}

/** @param {HTMLElement} article @returns {Place} */
function placeIn(article) {
  const blocks = [...article.children].map((block) => block.getBoundingClientRect());
  const block = Math.max(
    0,
    blocks.findIndex(({ bottom }) => bottom > 0),
  );
  return { block, offset: Math.round(blocks[block].top) };
}

/**
 * Brings a reader back to their place. The browser cannot: it restores a height, and the figures
 * above have yet to be drawn. So the place is held while they are, until the reader moves.
 * @param {string} lesson @param {boolean} hasText
 */
export function usePlace(lesson, hasText) {
  const article = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const element = article.current;
    if (!element || !hasText) return;
    // A link to a lesson that is done is for reading it again.
    const place = (!(cameByLink && isDone(lesson)) && places.get(lesson)) || {
      block: 0,
      offset: 0,
    };
    places.set(place, lesson);
    let held =
      place.block > 0
        ? /** @type {HTMLElement | undefined} */ (element.children[place.block])
        : undefined;
    const hold = () => held && scrollBy(0, held.getBoundingClientRect().top - place.offset);
    const growing = new ResizeObserver(hold);
    growing.observe(element);
    if (held) {
      // The Tab key is to go on from here too.
      held.tabIndex = -1;
      held.focus({ preventScroll: true });
    }

    let timer = 0;
    function note() {
      clearTimeout(timer);
      timer = 0;
      if (element && !held && query.peek().lesson === lesson) places.set(placeIn(element), lesson);
    }
    const open = new AbortController();
    const options = { signal: open.signal, capture: true, passive: true };
    for (const move of READERS_MOVES)
      addEventListener(
        move,
        () => {
          held = undefined;
        },
        options,
      );
    addEventListener(
      "scroll",
      () => {
        timer ||= window.setTimeout(note, NOTE_EVERY_MS);
      },
      options,
    );
    for (const leaving of ["click", "pagehide"]) addEventListener(leaving, note, options);
    return () => {
      open.abort();
      growing.disconnect();
      clearTimeout(timer);
    };
  }, [lesson, hasText]);
  return article;
}
