import { expect, test } from "vitest";
import { BLANK_CARD, graded, revealed, scoreOf } from "../../web/pages/quiz/sitting.js";

const missed = graded(BLANK_CARD, "1", false);

test("the record holds the first graded reply", () => {
  expect(graded(graded(missed, "2", false), "3", true).result).toEqual({
    outcome: "retried",
    reply: "1",
  });
});

test("no reply counts once the solution was seen", () => {
  expect(graded(revealed(missed), "3", true).result?.outcome).toBe("wrong");
  expect(graded(revealed(BLANK_CARD), "3", true).result?.outcome).toBe("shown");
});

test("only first tries score, with or without a hint", () => {
  const cards = [BLANK_CARD, { ...BLANK_CARD, hinted: true }, missed].map((card) =>
    graded(card, "3", true),
  );
  expect(scoreOf({ place: 3, cards })).toEqual({ right: 2, total: 3 });
});
