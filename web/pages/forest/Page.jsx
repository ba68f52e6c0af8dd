import "./Page.css";
import { useEffect, useState } from "preact/hooks";
import { href, ownQuery, setQuery } from "../../base/router.js";
import { LabLayout } from "../../lab/LabLayout.jsx";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Pending } from "../../ui/Pending.jsx";
import { Select } from "../../ui/Select.jsx";
import { Controls } from "./Controls.jsx";
import { ErrorCurve, Result } from "./ErrorCurve.jsx";
import { ownSettings } from "./OwnSettings.jsx";
import { Panels } from "./Panels.jsx";
import { Pictures, usePictures } from "./Pictures.jsx";
import { adjust, METHODS, methodChange, recipe } from "./recipe.js";
import { useGrowth } from "./useGrowth.js";

const ROUND_MS = 700;

/** The first rounds change most, so each is given time to be seen. @param {number} count */
const pauseAt = (count) => ROUND_MS / (1 + count / 4);

/** @param {boolean} isForest */
function nextStep(isForest) {
  const change = isForest ? methodChange("boosting") : { open: "predict" };
  return {
    href: href("forest", { ...ownQuery(), ...change }),
    label: t(isForest ? "forest.next_boosting" : "forest.next_predict"),
  };
}

export default function ForestPage() {
  const { method, trees, depth, at } = recipe.value;
  const growing = useGrowth();
  const { growth, error, retry } = growing;
  const grown = Math.min(growth?.grown ?? 0, trees);
  const isForest = method === "forest";
  const count = Math.min(at ?? (isForest ? grown : 0), grown);
  // A forest shows its latest tree beside the average, and boosting the round that comes next.
  const number = isForest ? (at ? count - 1 : 0) : count;
  const pictures = usePictures(growth && { count, number });

  const [isPlaying, setPlaying] = useState(false);
  useEffect(() => {
    if (!isPlaying || pictures.busy) return;
    if (count >= grown) return growing.isGrowing ? undefined : setPlaying(false);
    const timer = setTimeout(() => adjust({ at: count + 1 }), pauseAt(count));
    return () => clearTimeout(timer);
  }, [isPlaying, pictures.busy, count, grown, growing.isGrowing]);

  return (
    <LabLayout
      title={t(`forest.${method}.title`)}
      lead={t(`forest.${method}.lead`)}
      error={error}
      retry={retry}
      hasPicture={false}
      next={count > 0 && !error ? nextStep(isForest) : undefined}
      depth={{
        depth,
        hint: t("forest.depth"),
        onChange: (next) => adjust({ depth: next ?? "none" }),
      }}
      ownSettings={ownSettings()}
      hideSettings={[
        "method",
        "criterion",
        "max_depth",
        "max_leaf_nodes",
        "max_features",
        "ccp_alpha",
      ]}
      aside={
        !error && (
          <Panels
            growth={growth}
            count={at ? count : grown}
            number={number}
            isSettled={growth !== null && !growing.isGrowing && !isPlaying}
            pictures={pictures.data}
          />
        )
      }
    >
      <div class="stage forest-stage">
        <div class="forest-controls no-print">
          <Select
            label={t("forest.method")}
            value={method}
            options={METHODS.map((value) => ({ value, label: t(`forest.${value}.name`) }))}
            onChange={(chosen) => {
              setPlaying(false);
              setQuery(methodChange(chosen));
            }}
          />
          {!error && (
            <Controls count={count} grown={grown} isPlaying={isPlaying} onPlaying={setPlaying} />
          )}
        </div>
        {error?.code === "ensemble_too_large" && (
          <Button kind="primary" onClick={() => adjust({ trees: Number(error.values.most) })}>
            {t("forest.grow_fewer", { count: error.values.most })}
          </Button>
        )}
        {!error && (
          <>
            {pictures.data || pictures.error ? (
              <Pictures answer={pictures} />
            ) : (
              <Pending height={280} />
            )}
            <Result growing={growing} count={count} />
            {growth ? (
              <ErrorCurve growth={growth} count={count} isGrowing={growing.isGrowing} />
            ) : (
              <Pending height={200} />
            )}
          </>
        )}
      </div>
    </LabLayout>
  );
}
