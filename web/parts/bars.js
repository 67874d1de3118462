// Small bar charts. Each is a list, so it reads the same by ear.
import { h } from "../base/dom.js";

/**
 * Bars across. The longer the bar, the better the move.
 * @param {Bar[]} bars
 */
export function valueBars(bars) {
  return list("values", bars);
}

/**
 * Bars that stand side by side.
 * @param {Bar[]} bars
 */
export function columns(bars) {
  return list("columns", bars);
}

/**
 * @param {string} kind
 * @param {Bar[]} bars
 */
function list(kind, bars) {
  return h(
    "ul",
    { class: kind },
    bars.map((bar) =>
      h(
        "li",
        { class: bar.is_marked && "marked" },
        h("span", {}, bar.label),
        h("i", { style: `--size:${bar.share}` }),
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
