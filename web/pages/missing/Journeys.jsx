import "./Journeys.css";
import { useRef, useState } from "preact/hooks";
import { rich, t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Fold } from "../../ui/Fold.jsx";
import { Notices } from "../../ui/Notices.jsx";
import { Lane } from "./Lane.jsx";
import { Prediction } from "./Prediction.jsx";
import { RowCells, RowPicker, useFewCells } from "./Row.jsx";

/** @typedef {import("namulab/bridge/missing").Journeys} Data */

/** @param {Data} data */
function verdict({ lanes, answers, cells, policies }) {
  const steps = lanes.flatMap((lane) => lane.journey?.steps ?? []);
  if (answers === 0) return t("missing.verdict.none");
  if (!steps.some((step) => step.reason !== "answered" || step.cell === "")) {
    const hasGap = cells.some((cell) => cell.blanked || cell.text === "");
    return t(hasGap ? "missing.verdict.never_asked" : "missing.verdict.no_gap");
  }
  if (policies.length === 1) return t("missing.verdict.one_way");
  if (answers > 1) return t("missing.verdict.differ", { count: answers });
  return t(
    lanes.filter((lane) => lane.journey).length > 1
      ? "missing.verdict.agree"
      : "missing.verdict.alone",
  );
}

/** One row under several policies, side by side. @param {import("./types.js").FigureProps<"missing.journeys">} props */
export function Journeys({ data, choice, onChoose }) {
  const chosen = choice.policies?.filter((policy) => data.policies.includes(policy));
  const policies = chosen?.length ? chosen : data.lanes.map((lane) => lane.policy);
  const [showsAll, setShowsAll] = useState(false);
  const answers = useRef(/** @type {HTMLUListElement | null} */ (null));
  const few = useFewCells(data.cells);
  const blanked = data.cells.filter((cell) => cell.blanked).map((cell) => cell.name);
  // The choice runs ahead of the reply, so that quick clicks add up.
  const isChosenHere = choice.blank?.every((name) => data.cells.some((cell) => cell.name === name));
  const blank = isChosenHere && choice.blank ? choice.blank : blanked;
  /** @param {string[]} names @param {string} name */
  const toggled = (names, name) =>
    names.includes(name) ? names.filter((other) => other !== name) : [...names, name];

  return (
    <div class="stage stack journeys">
      <Notices notices={data.notices} kind="warning" />
      <Fold
        compact
        title={t(data.held_out ? "missing.row_held_out" : "missing.row_in_training", {
          row: data.row,
        })}
        note={t("missing.choose")}
      >
        <div class="stack tight no-print">
          <RowPicker data={data} row={choice.row ?? data.row} onChoose={onChoose}>
            {few.length < data.cells.length && (
              <Button small kind="quiet" onClick={() => setShowsAll(!showsAll)}>
                {t(showsAll ? "missing.fewer_columns" : "missing.all_columns", {
                  count: data.cells.length,
                })}
              </Button>
            )}
          </RowPicker>
          {data.policies.length > 1 && (
            <fieldset class="journeys-policies">
              <legend class="small muted">{t("missing.policies")}</legend>
              {data.policies.map((policy) => (
                <Button
                  key={policy}
                  small
                  icon={policies.includes(policy) ? "check" : "plus"}
                  pressed={policies.includes(policy)}
                  onClick={() => onChoose({ policies: toggled(policies, policy) })}
                >
                  {t(`lab.policy.${policy}`)}
                </Button>
              ))}
            </fieldset>
          )}
        </div>
      </Fold>
      <RowCells
        cells={showsAll ? data.cells : few}
        onToggle={(name) => {
          onChoose({ row: data.row, blank: toggled(blank, name) });
          answers.current?.scrollIntoView({ block: "nearest" });
        }}
      />
      <p class="journeys-verdict" aria-live="polite">
        <span>
          <mark>{verdict(data)}</mark>
        </span>{" "}
        <span>
          {rich("missing.actual", {
            value: <Prediction target={data.target} value={data.actual} />,
          })}
        </span>
      </p>
      <ul ref={answers} class="journeys-answers" aria-hidden="true">
        {data.lanes.map(({ policy, journey }) => (
          <li key={policy}>
            <span class="muted">{t(`lab.policy.${policy}`)}</span>
            <b>{journey ? <Prediction target={data.target} value={journey.prediction} /> : "–"}</b>
          </li>
        ))}
      </ul>
      <div class="lanes" data-count={data.lanes.length}>
        {data.lanes.map((lane) => (
          <Lane key={lane.policy} lane={lane} data={data} />
        ))}
      </div>
    </div>
  );
}
