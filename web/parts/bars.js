// Small bar charts. Each is a list, so it reads the same by ear.
import { h } from "../base/dom.js";

/**
 * Bars across, from a line at zero: losses go left, and gains right.
 * @param {Bar[]} bars
 */
export function valueBars(bars) {
  const least = Math.min(0, ...bars.map((bar) => bar.share));
  const span = Math.max(0, ...bars.map((bar) => bar.share)) - least || 1;
  return list("values", bars, ({ share }) => {
    const from = (Math.min(0, share) - least) / span;
    return `--from:${from}; --size:${Math.abs(share) / span}`;
  });
}

/**
 * Bars that stand side by side.
 * @param {Bar[]} bars
 */
export function columns(bars) {
  return list("columns", bars, ({ share }) => `--size:${share}`);
}

/**
 * @param {string} kind
 * @param {Bar[]} bars
 * @param {(bar: Bar) => string} styleOf
 */
function list(kind, bars, styleOf) {
  return h(
    "ul",
    { class: kind },
    bars.map((bar) =>
      h(
        "li",
        { class: bar.is_marked && "marked" },
        h("span", {}, bar.label),
        h("i", { style: styleOf(bar) }),
        h("b", {}, ` ${bar.text}`),
      ),
    ),
  );
}

/**
 * Figures with their names, in a row.
 * @param {Option[]} items
 */
export function figures(items, kind = "figures") {
  const figure = (/** @type {Option} */ { label, value }) =>
    h("div", {}, h("dt", {}, label), h("dd", {}, value));
  return h("dl", { class: kind }, items.map(figure));
}
