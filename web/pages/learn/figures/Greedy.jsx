import { Regions } from "../../../charts/regions/Regions.jsx";
import { scoreText } from "../../../charts/scores.js";
import { labHref } from "../../../lab/address.js";
import { t } from "../../../locales/index.js";
import { Message } from "../../../ui/Message.jsx";
import { Segmented } from "../../../ui/Segmented.jsx";
import { Slider } from "../../../ui/Slider.jsx";
import { Stat } from "../../../ui/Stat.jsx";
import { useChoice } from "../useChoice.js";
import { Ask, LabLink, LabTree, labOf } from "./shared.jsx";

/** @typedef {{features: string[], thresholds: {min: number, max: number, step: number}}} Options */

/** The reader picks the root, and CART finishes the tree. @param {import("./shared.jsx").LabOptions & Options} options */
export function Greedy({ features, thresholds, ...options }) {
  const [feature, setFeature] = useChoice("feature", "");
  const [threshold, setThreshold] = useChoice("threshold", thresholds.min);
  const lab = { ...labOf(options), picks: feature ? [{ path: "", feature, threshold }] : [] };
  return (
    <>
      <div class="columns figure-controls">
        <Segmented
          label={t("learn.greedy.root")}
          value={feature}
          options={["", ...features].map((value) => ({
            value,
            label: value || t("learn.greedy.cart"),
          }))}
          onChange={setFeature}
        />
        {feature && (
          <Slider
            label={t("common.threshold")}
            value={threshold}
            {...thresholds}
            onChange={setThreshold}
          />
        )}
      </div>
      <Ask request="tree.comparison" params={{ lab }}>
        {(compared) => (
          <>
            <div class="figure-stats" aria-live="polite">
              <Stat
                label={t("learn.greedy.greedy")}
                value={scoreText("accuracy", compared.greedy.training)}
              />
              <Stat
                label={t("learn.greedy.yours")}
                value={
                  feature ? (
                    <mark>{scoreText("accuracy", compared.yours.training)}</mark>
                  ) : (
                    scoreText("accuracy", null)
                  )
                }
              />
            </div>
            {compared.verdict === "won" && (
              <Message kind="success">{t("tree.compare.won", { method: "CART" })}</Message>
            )}
          </>
        )}
      </Ask>
      <div class="columns figure-pair">
        <Ask request="tree.regions" params={{ lab, features }}>
          {({ regions }) => regions && <Regions regions={regions} />}
        </Ask>
        <LabTree lab={lab} />
      </div>
      <LabLink href={labHref("tree", lab)} />
    </>
  );
}
