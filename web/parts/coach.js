// The coach's words and figures, at any table.
import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { columns, valueBars } from "./bars.js";
import { panel } from "./controls.js";

/** @param {Remark} remark */
export function remarkLine({ title, text, is_mistake }) {
  const kind = title.length + text.length > 95 ? "remark long" : "remark";
  if (!title) return h("p", { class: text.length > 95 && "long" }, text);
  return h("p", { class: kind }, h("b", { class: is_mistake && "lost" }, title), ` ${text}`);
}

/**
 * The dealer's ends on the felt, for a screen with no room at the side.
 * @param {Bar[]} ends
 */
export function dealerEnds(ends) {
  if (!ends.length) return null;
  const attributes = { class: "ends", role: "group", "aria-label": say("page.dealer_ends") };
  return h(
    "div",
    attributes,
    h("span", { "aria-hidden": true }, say("page.dealer_ends")),
    columns(ends),
  );
}

/**
 * @param {Odds} odds
 * @returns {Child}
 */
export function oddsInFull({ remark, values, caption }) {
  return [
    h("p", { class: remark.is_mistake ? "headline lost" : "headline" }, remark.title),
    h("p", { class: "quiet" }, remark.text),
    values.length > 0 && [valueBars(values), h("p", { class: "small" }, caption)],
  ];
}

/**
 * The panels beside the table, in a wide window.
 * @param {Child} coach
 * @param {Bar[]} dealer
 * @param {Child} [more]
 */
export function sidePanels(coach, dealer, more) {
  return h(
    "div",
    { class: "aside", role: "group", "aria-label": say("page.coach"), tabindex: 0 },
    panel(say("page.coach"), coach),
    dealer.length > 0 && panel(say("page.dealer_ends"), columns(dealer)),
    more,
  );
}
