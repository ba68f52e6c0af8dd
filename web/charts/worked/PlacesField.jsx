import { t } from "../../locales/words.js";
import { NumberField } from "../../ui/NumberField.jsx";
import { MOST_PLACES, shownPlaces } from "../places.js";

/** Sets the decimal places of every drawing and its arithmetic. */
export function PlacesField() {
  return (
    <div class="row no-print">
      <NumberField
        label={t("worked.places")}
        integer
        min={1}
        max={MOST_PLACES}
        value={shownPlaces.value}
        onChange={(/** @type {number} */ places) => {
          shownPlaces.value = places;
        }}
      />
    </div>
  );
}
