import { useRef } from "preact/hooks";
import { query } from "../../base/router.js";
import { ClassLegend } from "../../charts/Legend.jsx";
import { Regions } from "../../charts/regions/Regions.jsx";
import { StepFunction } from "../../charts/regions/StepFunction.jsx";
import { useLabRequest } from "../../lab/useLabRequest.js";
import { t } from "../../locales/index.js";
import { RequestError } from "../../ui/RequestError.jsx";
import { ensembleLab, recipe } from "./recipe.js";

/** @typedef {import("namulab/bridge/forest").Drawn} Drawn */

const HEIGHT = 240;

/** The buttons that save charts appear once the reader has done something, to keep the first view plain. */
export const isSavable = () => "at" in query.value || "open" in query.value;

/** @param {{count: number, number: number} | null} shown */
export function usePictures(shown) {
  const features = [query.value.across, query.value.up].filter(Boolean);
  return useLabRequest(
    "forest.pictures",
    shown && { lab: ensembleLab({ trees: 1 }), features, ...shown },
  );
}

/** @param {{title: string, picture: Drawn["pictures"]["fit"], sizes?: number[] | null, steps?: {name?: string, span?: number[]}}} props */
function Picture({ title, picture, sizes, steps }) {
  const look = { height: HEIGHT, isBare: true, savable: isSavable(), sizes };
  return (
    <section>
      <h2>{title}</h2>
      {"fills" in picture ? (
        <Regions regions={picture} {...look} />
      ) : (
        <StepFunction steps={picture} {...look} {...steps} />
      )}
    </section>
  );
}

/** The fit so far beside one member. @param {{answer: import("../../engine/useRequest.js").Answer<Drawn>, method?: import("./recipe.js").Method}} props */
export function Pictures({ answer: { data, error, retry }, method = recipe.value.method }) {
  const widest = useRef({ of: "", size: 0 });
  if (error || !data) return <RequestError error={error} retry={retry} />;
  const { count, number, names, features } = data;
  const { fit, member, sizes } = data.pictures;
  const showsResiduals = method === "boosting" && member !== null && "heights" in member;
  if (showsResiduals) {
    // The axis stays as wide as it has been, so that the residuals are seen to shrink.
    const of = JSON.stringify([fit.target, fit.x]);
    const before = widest.current.of === of ? widest.current.size : 0;
    widest.current = { of, size: Math.max(before, ...member.points.y.map(Math.abs)) };
  }
  const residuals = {
    name: t("forest.residual"),
    span: [-widest.current.size, widest.current.size],
  };
  const together = (
    <Picture
      key="fit"
      title={t(`forest.${method}.${count ? "fit" : "start"}`, { count })}
      picture={fit}
    />
  );
  const alone = member && (
    <Picture
      key="member"
      title={t(`forest.${method}.member`, { number: number + 1 })}
      picture={member}
      sizes={sizes}
      steps={showsResiduals ? residuals : undefined}
    />
  );
  return (
    <div>
      <div class="forest-pictures">
        {method === "forest" ? [alone, together] : [together, alone]}
      </div>
      <div class="forest-key">
        {fit.target.classes.length > 0 && <ClassLegend classes={fit.target.classes} />}
        <p class="muted">
          {"fills" in fit && fit.target.classes.length === 0 && `${t("forest.shade")} `}
          {sizes && t(`forest.${method}.sizes`)}{" "}
          {names.length > features.length && t("forest.refitted", { count: features.length })}
        </p>
      </div>
    </div>
  );
}
