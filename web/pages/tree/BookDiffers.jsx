import { PlacesField } from "../../charts/worked/PlacesField.jsx";
import { methodOf } from "../../lab/address.js";
import { chooseMethod } from "../../lab/settings/MethodChoice.jsx";
import { lab, updateLab } from "../../lab/state.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";

const RPART_SIZES = { min_samples_split: 20, min_samples_leaf: 7, max_depth: 30 };

/** @param {unknown} seed */
const next = (seed) => (typeof seed === "number" ? seed + 1 : 1);

/** Each usual cause of a difference from a textbook or another program, with a way to try it.
 * @param {{isRandomSplit: boolean}} props */
export function BookDiffers({ isRandomSplit }) {
  const { settings, plan } = lab.value;
  /** @param {() => void} onClick */
  const ofCart = (onClick) => (methodOf(settings).name === "cart" ? { onClick } : null);
  /** @type {Record<string, {onClick: () => void} | null>} */
  const causes = {
    ties: ofCart(() => updateLab({ settings: { random_state: next(settings.random_state) } })),
    equality: null,
    many_way: ofCart(() => chooseMethod("id3")),
    alpha: null,
    rpart: ofCart(() => updateLab({ settings: { ...RPART_SIZES, missing: "surrogate" } })),
    split: isRandomSplit ? { onClick: () => updateLab({ plan: { seed: next(plan.seed) } }) } : null,
  };
  return (
    <dl class="columns tree-book">
      {Object.entries(causes).map(([cause, trial]) => (
        <div key={cause}>
          <dt>{t(`book.${cause}.title`)}</dt>
          <dd class="small">
            <p>{t(`book.${cause}.text`)}</p>
            {trial && (
              <Button small {...trial}>
                {t(`book.${cause}.try`)}
              </Button>
            )}
          </dd>
        </div>
      ))}
      <div>
        <dt>{t("book.rounding.title")}</dt>
        <dd class="small">
          <p>{t("book.rounding.text")}</p>
          <PlacesField />
        </dd>
      </div>
    </dl>
  );
}
