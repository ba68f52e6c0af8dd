import { t } from "../../locales/words.js";
import { Step } from "./WorkedCut.jsx";
import { Working } from "./Working.jsx";
import { unitOf } from "./words.js";

/** From the gain to the gain ratio, as further steps of a `WorkedCut`. @param {{ratio: import("namulab/explain/worked").WorkedRatio, places: number}} props */
export function RatioSteps({ ratio: { sizes, ratio, division }, places }) {
  return (
    <>
      <Step name="sizes" note={t("worked.why.sizes")}>
        <Working
          name={t("split.many_way.information")}
          tex={sizes.lines[0].tex}
          result={sizes.impurity}
          places={places}
          unit={unitOf(sizes)}
        />
      </Step>
      <Step name="ratio" note={t("worked.why.ratio")}>
        <Working
          name={t("split.many_way.gain_ratio")}
          tex={division}
          result={{ value: ratio, fraction: null }}
          places={places}
          marked
        />
      </Step>
    </>
  );
}
