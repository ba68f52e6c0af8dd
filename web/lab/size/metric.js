/** Naming a score, with its class where it has one. */
import { BY_CLASS } from "../../charts/scores.js";
import { t } from "../../locales/index.js";

/** @import { Target } from "namulab/data/schema" */

/** @param {{metric: string, positive: number | null}} score @param {Target} target */
export function metricText({ metric, positive }, { classes }) {
  const name = t(`metrics.${metric}`);
  if (!BY_CLASS.includes(metric)) return name;
  if (positive === null) return t("prune.metric_mean", { name });
  return t("prune.metric_of", { name, label: String(classes[positive]) });
}
