import "./results.css";
import { scoreText } from "../../../charts/scores.js";
import { predictionText } from "../../../charts/tree/words.js";
import { useLabRequest } from "../../../lab/useLabRequest.js";
import { t } from "../../../locales/index.js";
import { Answered } from "../../../ui/Answered.jsx";
import { DataTable } from "../../../ui/DataTable.jsx";
import { Fold } from "../../../ui/Fold.jsx";
import { Message } from "../../../ui/Message.jsx";
import { Confusion } from "./Confusion.jsx";
import { Encodings } from "./Encodings.jsx";
import { PositiveClass } from "./PositiveClass.jsx";
import { chosenPositive, PARTS } from "./scores.js";

/** @import { Score } from "namulab/study/metrics" */
/** @import { Scores } from "./scores.js" */

export function ScoresPanel() {
  const answer = useLabRequest("results.scores", { positive: chosenPositive() });
  return <Answered answer={answer}>{(scores) => <Report scores={scores} />}</Answered>;
}

/** @param {{scores: Scores}} props */
function Report({ scores }) {
  const { target, training, validation } = scores;
  const isClasses = target.classes.length > 0;
  const guess = predictionText(target, scores.baseline);
  const abstained = training.abstained + (validation?.abstained ?? 0);
  return (
    <div class="stack scores-panel">
      <p>{t(`results.scores.baseline_${isClasses ? "class" : "mean"}`, { guess })}</p>
      <div class="columns results-columns">
        <div class="stack tight score-table">
          <ScoreTable scores={scores} />
          <p class="small muted">{footnotes(scores).join(" ")}</p>
          {isClasses && (
            <PositiveClass classes={target.classes} positive={scores.positive} mayAverage />
          )}
        </div>
        {isClasses && <Confusion scores={scores} />}
      </div>
      {abstained > 0 && (
        <Message notice={{ code: "rows_abstained", values: { count: abstained } }} />
      )}
      <div>
        <Fold compact title={t("results.scores.meanings")}>
          <dl class="score-meanings">
            {training.scores.map(({ metric }) => (
              <div key={metric}>
                <dt>{t(`metrics.${metric}`)}</dt>
                <dd>{t(`results.meaning.${metric}`)}</dd>
              </div>
            ))}
          </dl>
        </Fold>
        {scores.has_categories && (
          <Fold compact title={t("results.encodings.title")}>
            <Encodings />
          </Fold>
        )}
      </div>
    </div>
  );
}

/** @param {{scores: Scores}} props */
function ScoreTable({ scores }) {
  const columns = PARTS.flatMap((part) => {
    const report = scores[part];
    if (!report) return [];
    return /** @type {const} */ (["value", "baseline"]).map((field) => ({
      key: `${part} ${field}`,
      label: t(`results.scores.${field}`),
      group: t(`results.part.${part}_rows`, { count: report.rows }),
      numeric: true,
      /** @param {Score} score @param {number} index */
      render: ({ metric }, index) => {
        const text = scoreText(metric, report.scores[index][field]);
        return field === "value" ? <strong>{text}</strong> : <span class="muted">{text}</span>;
      },
    }));
  });
  return (
    <DataTable
      caption={t("results.scores.caption")}
      rows={scores.training.scores}
      columns={[
        {
          key: "metric",
          label: t("results.scores.score"),
          render: ({ metric }) => t(`metrics.${metric}`),
        },
        ...columns,
      ]}
    />
  );
}

/** @param {Scores} scores */
function footnotes({ target: { classes, transform }, positive, validation, weighted }) {
  return [
    positive !== null && t("results.scores.of_class", { label: String(classes[positive]) }),
    classes.length > 0 && positive === null && t("results.scores.averaged"),
    transform === "log" && t("results.scores.of_log"),
    weighted && t("results.scores.weighted"),
    !validation && t("results.scores.none_held_out"),
  ].filter(Boolean);
}
