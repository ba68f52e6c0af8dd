import { useState } from "preact/hooks";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Field } from "../../ui/Field.jsx";
import { setKind } from "./work.js";

/** @import { Failure, Work } from "./work.js" */

/** @param {Failure} problem */
export function isAboutStrays(problem) {
  return problem.code.startsWith("stray_in_");
}

/** The ways to settle a word among numbers or dates. A sealed one is not shown, so it cannot be corrected.
 * @param {{work: Work, problem: Failure, canCorrect?: boolean, canBeText?: boolean}} props */
export function StrayChoice({
  work,
  problem: { code, values },
  canCorrect = true,
  canBeText = true,
}) {
  const [column, cell] = [String(values.column), values.cell];
  const kind = code.includes("_date") ? "date" : "number";
  return (
    <div class="data-strays data-remedies">
      {canCorrect && typeof cell === "string" && (
        <Correction key={cell} work={work} column={column} cell={cell} />
      )}
      <Button small onClick={() => setKind(work, column, kind)}>
        {t("data.stray.as_gaps", { count: values.count })}
      </Button>
      {canBeText && (
        <Button small onClick={() => setKind(work, column, "category")}>
          {t("data.stray.as_text")}
        </Button>
      )}
    </div>
  );
}

/** @param {{work: Work, column: string, cell: string}} props */
function Correction({ work, column, cell }) {
  const [text, setText] = useState("");

  /** @param {SubmitEvent} event */
  function correct(event) {
    event.preventDefault();
    // If the stray cell is itself a failed correction, that one is replaced.
    const earlier = (work.reading.corrections ?? []).map(([name, from, to]) =>
      name === column && to.trim() === cell ? [name, from, text] : [name, from, to],
    );
    work.update({ reading: { corrections: [...earlier, [column, cell, text]] } });
  }

  return (
    <form onSubmit={correct}>
      <Field label={t("data.stray.should_be", { cell })} value={text} onChange={setText} />
      <Button small type="submit" disabled={!text.trim()}>
        {t("data.stray.correct")}
      </Button>
    </form>
  );
}
