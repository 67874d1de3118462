/** @import { Preference } from "./preference.js" */

/** Milliseconds for each flashed card. @type {Record<string, number>} */
export const PACES = { slow: 1600, steady: 1000, casino: 650, fast: 400 };

/** @param {Preference} preference */
export const chosenPace = ({ value }) => (value in PACES ? value : "steady");
