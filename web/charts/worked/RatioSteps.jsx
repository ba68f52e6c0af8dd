import { t } from "../../locales/words.js";
import * as tex from "./tex.js";
import { Step } from "./WorkedCut.jsx";
import { Working } from "./Working.jsx";
import { unitOf } from "./words.js";

/** From the gain to the gain ratio, as further steps of a `WorkedCut`. @param {{ratio: import("namulab/explain/worked").WorkedRatio, places: number}} props */
export function RatioSteps({ ratio: { gain, sizes, ratio }, places }) {
  return (
    <>
      <Step name="sizes" note={t("worked.why.sizes")}>
        <Working
          name={t("split.many_way.information")}
          tex={tex.impurity(sizes, places)}
          result={sizes.impurity}
          places={places}
          unit={unitOf(sizes)}
        />
      </Step>
      <Step name="ratio" note={t("worked.why.ratio")}>
        <Working
          name={t("split.many_way.gain_ratio")}
          tex={`\\frac{${tex.number(gain, places)}}{${tex.number(sizes.impurity, places)}}`}
          result={{ value: ratio, fraction: null }}
          places={places}
          marked
        />
      </Step>
    </>
  );
}
