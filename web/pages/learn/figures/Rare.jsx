import "../../tree/results/results.css";
import { scoreText } from "../../../charts/scores.js";
import { labHref } from "../../../lab/address.js";
import { t } from "../../../locales/index.js";
import { Stat } from "../../../ui/Stat.jsx";
import { Switch } from "../../../ui/Switch.jsx";
import { Confusion } from "../../tree/results/Confusion.jsx";
import { Reveal } from "../Reveal.jsx";
import { useChoice } from "../useChoice.js";
import { Ask, LabLink, labOf } from "./shared.jsx";

/** @import { Scores } from "../../tree/results/scores.js" */

const SHOWN = ["accuracy", "precision", "recall", "brier"];

/** A model names a class "<= 280" in plain ASCII. @param {Scores} scores @returns {Scores} */
function typeset(scores) {
  const classes = scores.target.classes.map((label) => String(label).replace(/^<= /, "≤ "));
  return { ...scores, target: { ...scores.target, classes } };
}

/** Scores on a rare class, with and without class weights. @param {import("./shared.jsx").LabOptions} options */
export function Rare(options) {
  const [isBalanced, setBalanced] = useChoice("isBalanced", false);
  const lab = labOf(options, { class_weight: isBalanced ? "balanced" : null });
  return (
    <>
      <Switch label={t("learn.rare.balanced")} checked={isBalanced} onChange={setBalanced} />
      <Ask request="results.scores" params={{ lab }}>
        {(scores) => (
          <div class="columns">
            <Confusion scores={typeset(scores)} />
            <Reveal>
              <div class="columns" style={{ "--column": "8rem" }} aria-live="polite">
                {(scores.validation ?? scores.training).scores
                  .filter(({ metric }) => SHOWN.includes(metric))
                  .map(({ metric, value, baseline }) => (
                    <Stat
                      key={metric}
                      label={t(`metrics.${metric}`)}
                      value={
                        metric === "recall" ? (
                          <mark>{scoreText(metric, value)}</mark>
                        ) : (
                          scoreText(metric, value)
                        )
                      }
                      note={t("learn.rare.baseline", { value: scoreText(metric, baseline) })}
                    />
                  ))}
              </div>
              <p class="small muted">{t("learn.rare.note")}</p>
            </Reveal>
          </div>
        )}
      </Ask>
      <LabLink href={labHref("tree", lab, { open: "scores" })} />
    </>
  );
}
