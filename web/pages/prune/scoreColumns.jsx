import { scoreText } from "../../charts/scores.js";
import { metricText } from "../../lab/size/metric.js";
import { choiceText } from "../../lab/size/steps.js";
import { t } from "../../locales/index.js";
import { Badge } from "../../ui/Badge.jsx";

/** The columns of a table whose rows are a curve's steps. What decides comes first, to be in view on a phone.
 * @param {import("namulab/study/curves").Curve} curve @param {import("namulab/data/schema").Target} target
 * @returns {import("../../ui/DataTable.jsx").Column<number>[]} */
export function scoreColumns(curve, target) {
  const scores = {
    validation: curve.score,
    standard_error_short: curve.error,
    training: curve.training,
  };
  return [
    {
      key: "choice",
      label: t("prune.choice"),
      render: (step) =>
        choiceText(curve, step) && <Badge kind="best">{choiceText(curve, step)}</Badge>,
    },
    ...Object.entries(scores).map(([key, values]) => ({
      key,
      label: t(`prune.${key}`),
      group: metricText(curve, target),
      numeric: true,
      render: (/** @type {number} */ step) =>
        scoreText(curve.metric, values[step], curve.score[step]),
    })),
  ];
}
