import { useState } from "preact/hooks";
import { conditionText, impurityFigure } from "../../../charts/tree/words.js";
import { labNames } from "../../../lab/state.js";
import { t } from "../../../locales/index.js";
import { Badge } from "../../../ui/Badge.jsx";
import { Button } from "../../../ui/Button.jsx";
import { Message } from "../../../ui/Message.jsx";
import { Chooser } from "./Chooser.jsx";

/** @import { NamedRival as Rival, Rivals } from "namulab/bridge/tree_node" */

const AT_FIRST = 6;
const MORE = 30;

/** A column's gain from its lowest cut to its highest, on the scale of all columns. @param {{gains: number[], top: number}} props */
function Spark({ gains, top }) {
  const heights = (gains.length === 1 ? [gains[0], gains[0]] : gains).map(
    (gain) => 23 - (21 * gain) / (top || 1),
  );
  const points = heights.map((y, at) => `${(56 * at) / (heights.length - 1)},${y}`).join(" ");
  return (
    <svg class="rival-spark" viewBox="0 0 56 24" aria-hidden="true">
      <polygon points={`0,24 ${points} 56,24`} />
      <polyline points={points} />
    </svg>
  );
}

/** @param {{rival: Rival, isTie: boolean}} props */
function Verdict({ rival: { best, tied, cuts }, isTie }) {
  if (!best)
    return <span class="muted">{t(cuts ? "inspector.all_ruled_out" : "inspector.no_cut")}</span>;
  return (
    <span class="rival-gain">
      {t("inspector.gain", { gain: impurityFigure(best.gain) })}{" "}
      {tied > 0 && <Badge kind="best">{t(isTie ? "inspector.tied" : "inspector.best")}</Badge>}
    </span>
  );
}

/**
 * Each column's best question. Opening one shows all of its cuts, any of which can be made.
 * @param {{data: Rivals, place: {path: string} | null, classes: import("../../../charts/worked/WorkedSplit.jsx").Classes}} props
 */
export function RivalList({ data, place, classes }) {
  const [shown, setShown] = useState(AT_FIRST);
  const [opened, setOpened] = useState(/** @type {string | null} */ (null));
  /** @param {{name: string}} rival */
  const isOpen = ({ name }) => labNames.value.own(name) === opened;
  const { rivals } = data;
  // A button for one more would take as much room as the one.
  const listed = rivals.length > shown + 1 ? rivals.slice(0, shown) : rivals;
  const top = rivals.reduce((most, { spark }) => Math.max(most, ...spark), 0);
  const [denied] = rivals
    .flatMap((rival) => rival.best_ruled_out ?? [])
    .sort((a, b) => b.gain - a.gain);
  return (
    <div class="stack tight">
      <p class="small muted">{t("inspector.rivals_lead")}</p>
      {denied && (
        <Message kind="warning">
          {t("inspector.denied", {
            question: conditionText(denied.left),
            gain: impurityFigure(denied.gain),
            limit: t(`inspector.limit.${denied.ruled_out}`),
          })}
        </Message>
      )}
      <ul class="rivals small">
        {listed.map((rival) => (
          <li key={labNames.value.own(rival.name)}>
            <button
              type="button"
              class="rival"
              aria-expanded={isOpen(rival)}
              disabled={rival.cuts === 0}
              onClick={() => setOpened(isOpen(rival) ? null : labNames.value.own(rival.name))}
            >
              <span class="rival-question">
                {rival.best ? conditionText(rival.best.left, 3) : rival.name}
              </span>
              <Verdict rival={rival} isTie={data.tied > 1} />
              <Spark gains={rival.spark} top={top} />
              {typeof rival.many_way_gain === "number" && (
                <span class="rival-many-way">
                  {t("inspector.many_way", { gain: impurityFigure(rival.many_way_gain) })}
                </span>
              )}
            </button>
            {isOpen(rival) && rival.cuts > 0 && (
              <Chooser place={place} name={rival.name} classes={classes} />
            )}
          </li>
        ))}
      </ul>
      {listed.length < rivals.length && (
        <Button small kind="quiet" onClick={() => setShown(shown + MORE)}>
          {t("inspector.more_columns", { count: rivals.length - shown })}
        </Button>
      )}
    </div>
  );
}
