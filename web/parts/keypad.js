// A count to type. A phone's own number pad has no minus sign, so the page brings its keys.
import { h } from "../base/dom.js";
import { say } from "../base/words.js";

/** @typedef {{typed: string, type: (typed: string) => void, submit: () => unknown}} CountEntry */

const MINUS = /^\s*[-−]/;

/**
 * The box, for the line above the buttons. A keyboard types straight into it.
 * @param {CountEntry} entry
 */
export function countBox({ typed, type, submit }) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  const box = h("input", {
    type: "text",
    inputmode: "none",
    autocomplete: "off",
    autofocus: true,
    value: typed,
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => type(target.value),
  });
  return h(
    "form",
    { class: "count-box", onsubmit },
    h("label", {}, h("span", {}, say("exam.ask_count")), box),
    key("⌫", "BACKSPACE", () => type(typed.slice(0, -1)), say("exam.erase")),
    h("button", { class: "control go", "data-shortcut": "Space" }, say("exam.submit")),
  );
}

/**
 * The keys, in place of a table's buttons. The sign and the half may be pressed at any time.
 * @param {CountEntry} entry
 */
export function keypad({ typed, type }) {
  const whole = typed.replace("½", "");
  const half = whole === typed ? "" : "½";
  const digits = (/** @type {string} */ row) =>
    [...row].map((digit) => key(digit, digit, () => type(whole + digit + half)));
  const negated = MINUS.test(typed) ? typed.replace(MINUS, "") : `−${typed.replace("+", "")}`;
  return h(
    "div",
    { class: "keypad", role: "group", "aria-label": say("exam.keypad") },
    key("−", "-", () => type(negated), say("exam.minus")),
    digits("1234567890"),
    key("½", "/", () => type(half ? whole : `${whole}½`), say("exam.half")),
  );
}

/**
 * @param {string} label
 * @param {string} shortcut
 * @param {() => void} act
 * @param {string} [name] for a screen reader
 */
function key(label, shortcut, act, name) {
  const attributes = { "aria-label": name, "data-shortcut": shortcut, "data-repeats": true };
  return h("button", { type: "button", class: "control", onclick: act, ...attributes }, label);
}
