import "./results.css";
import { useState } from "preact/hooks";
import { short } from "../../../base/format.js";
import { scoreText } from "../../../charts/scores.js";
import { t } from "../../../locales/index.js";
import { ClassMark } from "../../../ui/ClassMark.jsx";
import { DataTable } from "../../../ui/DataTable.jsx";
import { Fold } from "../../../ui/Fold.jsx";
import { Segmented } from "../../../ui/Segmented.jsx";
import { PARTS } from "./scores.js";

// Wider than this, the columns are headed by their class's mark alone.
const MOST_NAMED = 4;

/** The confusion matrix, and each class's own scores. @param {{scores: import("./scores.js").Scores}} props */
export function Confusion({ scores }) {
  const [part, setPart] = useState(/** @type {typeof PARTS[number]} */ ("validation"));
  const { confusion, by_class } = scores[part] ?? scores.training;
  if (!confusion || !by_class) return null;
  const { classes } = scores.target;
  const largest = Math.max(...confusion.map((row) => Math.max(...row)));
  const classColumn = {
    key: "class",
    label: t("results.confusion.actual"),
    /** @param {number[]} _row @param {number} index */
    render: (_row, index) => (
      <span title={String(classes[index])}>
        <ClassMark index={index} label={classes[index]} />
      </span>
    ),
  };
  const predicted = classes.map((label, column) => ({
    key: String(column),
    group: t("results.confusion.predicted"),
    label: (
      <span title={String(label)}>
        <ClassMark index={column} />
        <span class={classes.length > MOST_NAMED ? "sr-only" : "confusion-name"}>{`${label}`}</span>
      </span>
    ),
    /** @param {number[]} row @param {number} index */
    render: (row, index) => (
      <span
        class={`confusion-cell ${index === column ? "hit" : "miss"}${row[column] ? "" : " empty"}`}
        style={{ "--tint": `${row[column] && 14 + (26 * row[column]) / largest}%` }}
      >
        {short(row[column], 6)}
      </span>
    ),
  }));
  const perClass = /** @type {const} */ (["precision", "recall", "f1"]).map((metric) => ({
    key: metric,
    label: t(`metrics.${metric}`),
    numeric: true,
    /** @param {number[]} _row @param {number} index */
    render: (_row, index) => scoreText(metric, by_class[metric][index]),
  }));
  return (
    <div class="stack tight">
      <div class="confusion" style={{ "--classes": String(classes.length) }}>
        <DataTable
          caption={t("results.confusion.caption")}
          rows={confusion}
          columns={[classColumn, ...predicted]}
        />
      </div>
      <div class="row confusion-part">
        {scores.validation && (
          <Segmented
            hideLabel
            label={t("results.confusion.rows")}
            value={part}
            options={PARTS.map((value) => ({ value, label: t(`results.part.${value}`) }))}
            onChange={setPart}
          />
        )}
        <p class="small muted">{t("results.confusion.diagonal")}</p>
      </div>
      <Fold compact title={t("results.confusion.by_class")}>
        <DataTable
          hideCaption
          caption={t("results.confusion.by_class")}
          rows={confusion}
          columns={[classColumn, ...perClass]}
        />
      </Fold>
    </div>
  );
}
