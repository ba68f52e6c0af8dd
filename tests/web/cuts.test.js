import { expect, test } from "vitest";
import {
  asLeaf,
  nearestStop,
  readCuts,
  readPoints,
  spellCuts,
  stopsIn,
} from "../../web/pages/draw/cuts.js";

const axis = (kind, ...edges) => ({ feature: { kind }, edges });

test("cuts come back from their spelling, and what is damaged is passed over", () => {
  const cuts = [
    { path: "", axis: 0, threshold: -4.5 },
    { path: "LR", axis: 1, threshold: 2e-7 },
  ];
  expect(readCuts(spellCuts(cuts))).toEqual(cuts);
  expect(readCuts("x,z3,Lx1e999,Ry2")).toEqual([{ path: "R", axis: 1, threshold: 2 }]);
  expect(readPoints("A1_2.5,B11_1,C1.2.3_4,D1_1")).toEqual([[1, 2.5, 0]]);
});

test("a node made a leaf loses the cuts below it, and no others", () => {
  expect(spellCuts(asLeaf(readCuts("x1,Ly2,LRx3,Ry4"), "L"))).toBe("x1,Ry4");
});

test("every stop leaves a row on each side, however close the rows are", () => {
  for (const span of [
    [1, 6.9],
    [-0.3, 0.3],
    [4.9, 4.9001],
    [0, 1e-9],
  ]) {
    const stops = stopsIn(span, axis("number", -1, 7));
    for (const value of [-100, span[0], (span[0] + span[1]) / 2, span[1], 100]) {
      expect(nearestStop(value, stops)).toBeGreaterThan(span[0]);
      expect(nearestStop(value, stops)).toBeLessThan(span[1]);
    }
  }
  expect(nearestStop(0.01, stopsIn([-0.3, 0.3], axis("number", -1, 7)))).toBe(0);
  expect(stopsIn([2, 2], axis("number", 0, 5))).toBeNull();
  expect(stopsIn([0, 2], axis("category", -0.5, 2.5))).toEqual({ min: 0.5, max: 1.5, step: 1 });
});
