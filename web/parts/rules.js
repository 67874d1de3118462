// A table's rules, one to a row. A row opens to its choices, each with what it does to the edge.
import { h } from "../base/dom.js";
import { formField } from "./forms.js";

/** @import { BoundRow } from "../services/table-choices.js" */

/** @param {BoundRow[]} rows */
export function ruleList(rows) {
  return h(
    "div",
    { class: "rule-list" },
    rows.map((row) => (row.choices.length ? choiceRow(row) : numberRow(row))),
  );
}

/** @param {BoundRow} row */
function choiceRow(row) {
  const { label, about, value, choices } = row;
  return h(
    "details",
    { name: "rule" },
    h("summary", {}, h("span", {}, label), h("b", {}, ` ${value} `), h("small", {}, about)),
    h(
      "div",
      { class: "rule-choices", role: "radiogroup", "aria-label": label },
      choices.map((choice) => ruleChoice(row, choice)),
    ),
  );
}

/**
 * @param {BoundRow} row
 * @param {Choice} choice
 */
function ruleChoice({ name, value, enter }, { label, detail, command, reason }) {
  const checked = label === value;
  return h(
    "label",
    {},
    h("input", { type: "radio", name, checked, disabled: !command, onchange: () => enter(label) }),
    h("span", {}, label),
    h("small", {}, checked ? "" : ` ${reason || detail}`),
  );
}

/** @param {BoundRow} row */
function numberRow(row) {
  return h("div", {}, formField(row), h("small", {}, row.about));
}
