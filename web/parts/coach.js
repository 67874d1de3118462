// The coach's words and figures, at any table.
import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { columns, valueBars } from "./bars.js";
import { link, panel } from "./controls.js";

/** @param {Remark} remark */
export function remarkLine({ title, text, is_mistake, address }) {
  const kind = title.length + text.length > 95 ? "remark long" : "remark";
  if (!title) return h("p", { class: text.length > 95 && "long" }, text);
  const said = [h("b", { class: is_mistake && "lost" }, title), ` ${text}`];
  const toBoard = { href: address, title: say("page.analyse") };
  return h("p", { class: kind }, address ? h("a", toBoard, said) : said);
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
    remark.address && link(say("page.analyse"), remark.address),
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
