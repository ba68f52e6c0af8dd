import { scoreText } from "../../charts/scores.js";
import { lab, updateLab } from "../../lab/state.js";
import { rich, t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";

/** @typedef {import("namulab/bridge/tree").Summary} Summary */

/** The page's one result. @param {{summary: Summary}} props */
export function Result({ summary: { leaves, depth, metric, training, held_out } }) {
  return (
    <p class="tree-result" aria-live="polite">
      {t("tree.result.size", { count: leaves, depth })}{" "}
      {held_out === null
        ? rich(`tree.result.${metric}_trained`, {
            training: <mark>{scoreText(metric, training)}</mark>,
          })
        : rich(`tree.result.${metric}`, {
            held_out: <mark>{scoreText(metric, held_out)}</mark>,
            training: scoreText(metric, training),
          })}
    </p>
  );
}

/** These are set on other pages, and would leave the Depth slider seeming to do nothing. */
export function SizeLimits() {
  const { settings } = lab.value;
  return /** @type {const} */ (["ccp_alpha", "max_leaf_nodes"]).map(
    (name) =>
      Boolean(settings[name]) && (
        <p key={name} class="tree-limit small muted">
          {t(`tree.limit.${name}`, { value: settings[name] })}{" "}
          <span class="no-print">
            <Button
              small
              kind="quiet"
              onClick={() => updateLab({ settings: { [name]: undefined } })}
            >
              {t("tree.limit.lift")}
            </Button>
          </span>
        </p>
      ),
  );
}
