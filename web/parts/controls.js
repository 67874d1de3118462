// Buttons and layouts that several screens share.
import { startAnalyst } from "../analyst.js";
import { h } from "../base/dom.js";
import { icon } from "../icons.js";
import { page } from "../page.js";
import { refuse, send } from "../session.js";
import { say } from "../base/words.js";

/** @type {Record<string, string>} */
export const KEYS = {
  deal: "Space",
  clear: "C",
  buy_in: "B",
  hit: "H",
  stand: "S",
  double: "D",
  split: "P",
  surrender: "R",
  insure: "I",
  decline: "N",
  duel_new: "Space",
  duel_hit: "H",
  duel_stand: "S",
};

/**
 * A control of play. It is disabled by `aria-disabled`, so that it keeps the focus, and a press
 * can still say why it does not apply.
 * @param {object} control
 * @param {string} control.name
 * @param {string} control.shortcut
 * @param {boolean} control.enabled
 * @param {() => void} control.act
 * @param {Attributes} [control.attributes]
 * @param {Child[]} content
 */
export function control({ name, shortcut, enabled, act, attributes }, ...content) {
  return h(
    "button",
    {
      type: "button",
      class: `control ${name}`,
      "data-key": `control ${name} ${shortcut}`,
      "data-shortcut": shortcut,
      "aria-keyshortcuts": shortcut,
      "aria-disabled": !enabled,
      onclick: act,
      ...attributes,
    },
    content,
    h("kbd", { "aria-hidden": true }, shortcut === "Space" ? say("page.space") : shortcut),
  );
}

/**
 * The control for one of the engine's buttons.
 * @param {Button} button
 * @param {Attributes} [attributes]
 */
export function commandControl({ label, detail, command, legal, reason }, attributes) {
  const name = command.type;
  const enabled = legal && !page.showing && (name !== "clear" || page.isReady);
  const act = () => (enabled ? send(command, name !== "clear") : refuse(reason));
  return control(
    { name, shortcut: KEYS[name], enabled, act, attributes },
    h("span", { class: "label" }, label),
    detail && h("small", {}, ` ${detail}`),
  );
}

/**
 * @param {string} label
 * @param {() => unknown} act
 * @param {Attributes} [attributes]
 */
export function button(label, act, attributes) {
  return h(
    "button",
    { type: "button", class: "button", onclick: () => act(), ...attributes },
    label,
  );
}

/** @param {() => unknown} act */
export function closeButton(act) {
  return h(
    "button",
    { type: "button", "aria-label": say("page.dismiss"), onclick: act },
    icon("close"),
  );
}

/**
 * A titled block of a scrolling screen.
 * @param {string} title
 * @param {Child[]} content
 */
export function panel(title, ...content) {
  return h("section", { class: "panel" }, h("h2", {}, title), content);
}

/**
 * A screen that scrolls, with any refusal pinned in sight.
 * @param {string} name
 * @param {string} title
 * @param {Child[]} content
 */
export function sheet(name, title, ...content) {
  return h(
    "div",
    {
      class: `sheet ${name}`,
      "data-key": `screen ${name}`,
      tabindex: 0,
      role: "region",
      "aria-label": title,
    },
    h("div", { class: "column" }, h("h1", { tabindex: -1 }, title), content),
    page.refusal && h("p", { class: "toast" }, page.refusal),
  );
}

/**
 * A screen with a felt above its controls, which never scrolls.
 * @param {object} parts
 * @param {string} parts.name
 * @param {string} parts.title
 * @param {string} parts.turn
 * @param {Markup} parts.felt
 * @param {Child} parts.message
 * @param {Child} [parts.beside] the message
 * @param {Child} parts.upper
 * @param {Child} parts.lower
 * @param {Child} [parts.aside]
 */
export function tableScreen({ name, title, turn, felt, message, beside, upper, lower, aside }) {
  return h(
    "div",
    { class: `table ${name}`, "data-key": `screen ${name}`, "data-turn": turn },
    h("h1", { class: "unseen", tabindex: -1 }, title),
    felt,
    h(
      "div",
      { class: "message" },
      page.refusal ? h("p", { class: "lost" }, page.refusal) : message,
      beside,
    ),
    h(
      "div",
      { class: "dock", "data-dealing": Boolean(page.showing) },
      h("div", { class: "upper" }, upper),
      h("div", { class: "lower" }, lower),
    ),
    aside,
  );
}

/**
 * @param {string} label
 * @param {string} href
 */
export function link(label, href) {
  return h("a", { class: "button", href }, label);
}

export function analysisFailure() {
  const retry = button(say("page.retry"), startAnalyst);
  return h(
    "div",
    { class: "failure actions" },
    h("p", { role: "alert" }, say("page.analysis_failed")),
    retry,
  );
}

/**
 * Progress while analysis is under way, which never outlasts the worker that does it.
 * @param {string} label
 * @param {number} [share]
 */
export function waiting(label, share) {
  if (page.analysisFailed) return analysisFailure();
  const bar = h("progress", {
    "aria-label": label,
    max: 1,
    value: Boolean(share && share < 1) && share,
  });
  return h("div", { class: "quiet" }, h("p", { "aria-hidden": true }, label), bar);
}
