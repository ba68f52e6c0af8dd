import { useEffect, useRef, useState } from "preact/hooks";
import { failureOf } from "../../engine/errors.js";
import { askSandbox, stopSandbox } from "../../engine/sandbox.js";
import { codeIn, passed } from "./work.js";

/**
 * @import { Rows } from "namulab/exercises/pictures"
 * @import { Picture, RunReport } from "namulab/exercises/report"
 * @import { Failure } from "../../engine/errors.js"
 * @typedef {{code: string, report?: RunReport, error?: Failure}} Result Of running `code`.
 *
 * @typedef {object} Asked The counts tell the latest reply from stale ones.
 * @property {number} pictures
 * @property {number} runs
 * @property {string} [code] What was last run, unless it had to be stopped.
 * @property {boolean} [isRunning]
 * @property {boolean} [isGone]
 */

/**
 * The engine's picture for an exercise, and the result of running the learner's code. That code
 * runs only through `run`, and again if the table or the depth then changes.
 * @param {string} name @param {Rows | null} rows @param {number} depth
 */
export function useSandbox(name, rows, depth) {
  const [engine, setEngine] = useState(/** @type {{picture?: Picture, error?: Failure}} */ ({}));
  const [result, setResult] = useState(/** @type {Result | null} */ (null));
  const [isRunning, setRunning] = useState(false);
  const asked = useRef(/** @type {Asked} */ ({ pictures: 0, runs: 0 })).current;
  const params = { name, rows, depth };

  function prepare() {
    const turn = ++asked.pictures;
    askSandbox("code.prepare", params).then(
      (picture) => turn === asked.pictures && setEngine({ picture }),
      (error) =>
        turn === asked.pictures && setEngine({ error: failureOf(error, "internal_error") }),
    );
  }
  const latestPrepare = useRef(prepare);
  latestPrepare.current = prepare;

  /** @param {string} code */
  async function run(code) {
    const turn = ++asked.runs;
    if (engine.error) prepare();
    Object.assign(asked, { code, isRunning: true });
    setRunning(true);
    const own = { ...codeIn(passed), [name]: code };
    /** @type {Result} */
    const found = await askSandbox("code.run", { ...params, own }, { isTimed: true }).then(
      (report) => ({ code, report }),
      (error) => ({ code, error: failureOf(error, "internal_error") }),
    );
    if (found.report?.passed) passed.set(code, name);
    if (turn !== asked.runs || asked.isGone) return;
    if (found.error || found.report?.excess) {
      asked.code = undefined;
      stopSandbox();
      latestPrepare.current();
    }
    asked.isRunning = false;
    setRunning(false);
    setResult(found);
  }

  useEffect(() => {
    prepare();
    if (asked.code !== undefined) run(asked.code);
  }, [rows, depth]);

  useEffect(
    () => () => {
      asked.isGone = true;
      if (asked.isRunning) stopSandbox();
    },
    [],
  );

  return { engine, result, isRunning, run };
}
