import { h } from "../base/dom.js";

/**
 * Rows of moves under the dealer's cards, to read and not to press.
 * @param {Strips} shown
 */
export function strips({ title, columns, rows }) {
  /** @param {Mark} mark */
  const cell = ({ kind, text, means }) =>
    h(
      "td",
      { class: kind },
      h("span", { "aria-hidden": true }, text),
      h("span", { class: "unseen" }, means),
    );
  return h(
    "table",
    { class: "strips" },
    h(
      "tr",
      {},
      [title, ...columns].map((name) => h("th", { scope: "col" }, name)),
    ),
    rows.map(({ label, cells }) => h("tr", {}, h("th", { scope: "row" }, label), cells.map(cell))),
  );
}
