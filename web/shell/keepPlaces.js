import { effect } from "@preact/signals";
import { MOST_PLACES, shownPlaces } from "../charts/places.js";
import { keeper } from "../work/keeper.js";

const kept = keeper({
  kind: "site",
  part: "places",
  isWhole: (/** @type {number} */ places) =>
    Number.isInteger(places) && places >= 1 && places <= MOST_PLACES,
});

/** The charts store nothing themselves, since they also run in a notebook's frame. */
export function keepPlaces() {
  const usual = shownPlaces.peek();
  effect(() => {
    shownPlaces.value = kept.get() ?? usual;
  });
  shownPlaces.subscribe((places) => places !== (kept.get() ?? usual) && kept.set(places));
}
