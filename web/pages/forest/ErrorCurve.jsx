import { LineChart } from "../../charts/LineChart.jsx";
import { scoreText } from "../../charts/scores.js";
import { useLabRequest } from "../../lab/useLabRequest.js";
import { rich, t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { seriesColor, seriesDash } from "../../ui/classes.js";
import { isSavable } from "./Pictures.jsx";
import { adjust, recipe, singleTreeLab } from "./recipe.js";

/** @import { EnsembleGrowth } from "namulab/bridge/forest" */

/** From the rows that tell most about new ones to those that tell least. */
const PARTS = /** @type {const} */ (["held_out", "out_of_bag", "training"]);

/** A kind of rows has one look under every method. @param {number} index */
const lookOf = (index) => ({ color: seriesColor(index), dash: seriesDash(index) });

/** @param {EnsembleGrowth} growth */
export const partsOf = ({ errors }) => PARTS.filter((part) => errors[part].length > 0);

/** @param {(number | null)[]} errors */
export const pointsOf = (errors) => errors.map((y, index) => ({ x: index + 1, y }));

/** What every chart of errors by the number of members has. @param {string} metric */
export function errorAxes(metric) {
  const { method, trees } = recipe.value;
  return {
    xLabel: t(method === "forest" ? "forest.trees" : "forest.rounds"),
    yLabel: t(`metrics.${metric}`),
    xDomain: [1, Math.max(trees, 2)],
    integerX: true,
    formatY: (/** @type {number} */ value) => scoreText(metric, value),
  };
}

/** The page's one result, or how far the growth has come. @param {{growing: ReturnType<typeof import("./useGrowth.js").useGrowth>, count: number}} props */
export function Result({ growing: { growth, isGrowing, isWhole, toggle }, count }) {
  const { trees } = recipe.value;
  if (!growth || !isWhole) {
    const grown = growth?.grown ?? 0;
    return (
      <p class="row forest-result">
        <progress max={trees} value={grown} aria-label={t("forest.growing")} />
        {t("forest.grown", { grown, trees })}
        <Button small onClick={toggle}>
          {t(isGrowing ? "common.cancel" : "forest.go_on")}
        </Button>
      </p>
    );
  }
  const [part] = partsOf(growth);
  const error = growth.errors[part][count - 1];
  const rows = part === "held_out" ? growth.held_out_rows : growth.training_rows;
  return (
    <p class="forest-result" aria-live="polite">
      {count === 0
        ? t("forest.press_play")
        : rich(`forest.result.${part}`, {
            metric: t(`metrics.${growth.metric}`),
            error: <mark>{scoreText(growth.metric, error)}</mark>,
            rows,
          })}{" "}
      {count > 0 &&
        growth.metric === "error" &&
        error !== null &&
        `${t("forest.result.accuracy", { accuracy: scoreText("accuracy", 1 - error) })} `}
      {growth.stop && t(`forest.stop.${growth.stop}`, { count: growth.grown })}
    </p>
  );
}

/** @param {{growth: EnsembleGrowth, count: number, isGrowing: boolean}} props */
export function ErrorCurve({ growth, count, isGrowing }) {
  const single = useLabRequest("forest.single_tree", isGrowing ? null : { lab: singleTreeLab() });
  const axes = errorAxes(growth.metric);
  const series = partsOf(growth).map((part) => ({
    label: t(`forest.part.${part}`),
    points: pointsOf(growth.errors[part]),
    dots: growth.grown === 1,
    ...lookOf(PARTS.indexOf(part)),
  }));
  const tree = isGrowing || single.busy || single.error ? null : single.data;
  if (tree) {
    const points = axes.xDomain.map((x) => ({ x, y: tree.held_out }));
    series.push({ label: t("forest.part.single"), points, dots: false, ...lookOf(PARTS.length) });
  }
  return (
    <LineChart
      {...axes}
      description={t("forest.curve")}
      height={155}
      savable={isSavable()}
      series={series}
      marks={count ? [{ x: count, label: "", strong: true }] : []}
      onPick={(at) => adjust({ at })}
    />
  );
}
