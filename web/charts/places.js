import { signal } from "@preact/signals";

export const MOST_PLACES = 10;

/** The decimal places of the impurities in every drawing, and of the arithmetic behind them. */
export const shownPlaces = signal(3);
