import { expect, test } from "vitest";
import { count, exact, fixed, percent, short } from "../../web/base/format.js";

test.each([fixed, short, exact, count, percent])("a missing number is a dash (%#)", (write) => {
  expect([null, undefined, Number.NaN].map((value) => write(value))).toEqual(["–", "–", "–"]);
});

test.each([
  [0.375, 3, "0.375"],
  [-2.5, 1, "−2.5"],
  [0, 3, "0.000"],
  [0.0001234, 3, "1.23e-4"],
  [-0.2, 0, "0"],
  [2e15, 3, "2.00e15"],
  [Number.NEGATIVE_INFINITY, 3, "−∞"],
])("%d to %d places is %s", (value, places, text) => {
  expect(fixed(value, places)).toBe(text);
});

test.each([
  [1 / 3, "0.3333"],
  [2.5, "2.5"],
  [1234.56, "1235"],
  [123456.7, "123,457"],
  [0.000012345678, "1.235e-5"],
])("%d is %s for short", (value, text) => {
  expect(short(value)).toBe(text);
});

test("a threshold keeps every digit", () => {
  expect(exact(0.1 + 0.2)).toBe("0.30000000000000004");
});

test("counts are grouped and shares are percentages", () => {
  expect([count(1234567), percent(0.125), percent(1, 0)]).toEqual(["1,234,567", "12.5%", "100%"]);
});
