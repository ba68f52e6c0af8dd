import { expect, test } from "vitest";
import { EngineError, failureOf } from "../../web/engine/errors.js";

test("one of our own errors keeps its code and values, as plain data", () => {
  const failure = failureOf(new EngineError("too_long", { limit: 5 }), "other");
  expect(structuredClone(failure)).toEqual({ code: "too_long", values: { limit: 5 } });
});

test("a Python traceback is cut down to its cause", () => {
  const traceback = 'PythonError: Traceback\n  File "x.py", line 1\nKeyError: 3\n';
  expect(failureOf(traceback, "other")).toEqual({
    code: "other",
    values: { detail: "KeyError: 3" },
  });
});

test("any other error gives its first line", () => {
  expect(failureOf("Aborted(OOM)\nat wasm", "other").values).toEqual({ detail: "Aborted(OOM)" });
});
