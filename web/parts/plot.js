// Money over rounds: nested bands, a dashed line and a solid one.
import { h } from "../base/dom.js";

/** @param {Plot} shown */
export function plot({ x, range: [least, most], labels, end, bands, dashed, solid, description }) {
  /** @param {number} amount */
  const height = (amount) => (100 * (most - amount)) / (most - least || 1);
  /** @param {number[]} amounts */
  const points = (amounts) =>
    amounts.map(
      (amount, at) =>
        `${((100 * x[at]) / (x.at(-1) || 1)).toFixed(2)},${height(amount).toFixed(2)}`,
    );
  /** @type {(kind: string, amounts?: number[]) => Child} */
  const line = (kind, amounts) =>
    amounts && h("polyline", { class: kind, points: points(amounts).join(" ") });
  return h(
    "div",
    { class: "plot", role: "img", "aria-label": description },
    h(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
      bands.map(([low, high]) =>
        h("polygon", { points: [...points(low), ...points(high).reverse()].join(" ") }),
      ),
      // Where the money started.
      h("path", { d: `M0 ${height((solid ?? dashed ?? [0])[0])}h100` }),
      line("dashed", dashed),
      line("solid", solid),
    ),
    h("span", { class: "least" }, labels[0]),
    h("span", { class: "most" }, labels[1]),
    h("span", { class: "end" }, end),
  );
}
