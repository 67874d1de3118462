// Draws a scene: the cards, chips and lettering on the felt. It knows no blackjack.

import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { picture } from "./art.js";
import { figures } from "./bars.js";

/**
 * @param {Scene | TableScene} scene
 * @param {string[]} print the lines printed on the felt
 * @param {Child} [centre] shown in place of the print
 */
export function felt(scene, print, centre) {
  const { dealer, hands, places, banner, note } = scene;
  const longest = Math.max(0, ...hands.map((hand) => hand.cards.length));
  /** Both shapes of felt are given to the stylesheet, which picks one. @param {(places: Places) => Area} pick */
  const at = (pick) => `${area("wide", pick(places.wide))} ${area("tall", pick(places.tall))}`;
  return h(
    "div",
    { class: "felt" },
    h(
      "div",
      { class: "layout", "data-hands": hands.length, style: `--longest:${longest}` },
      "shoe" in scene && [tray(scene.shoe.discarded), shoe(scene.shoe)],
      "count" in scene && scene.count.length > 0 && figures(scene.count, "count"),
      handOf(
        dealer,
        "dealer",
        at((each) => each.dealer),
      ),
      h(
        "div",
        { class: "place middle", style: at((each) => each.middle) },
        banner ? verdict(banner, "banner") : [centre, lettering(print)],
        note && h("p", { class: "note" }, note),
      ),
      hands.map((hand, index) =>
        handOf(
          hand,
          "player",
          at((each) => each.hands[index]),
          index,
        ),
      ),
      "next_bet" in scene &&
        scene.next_bet &&
        bettingCircle(
          scene.next_bet,
          at((each) => each.hands[0]),
        ),
    ),
  );
}

/** @type {(shape: keyof PlacesByShape, area: Area) => string} */
const area = (shape, { left, top, width, height }) =>
  `--${shape}-x:${left}; --${shape}-y:${top}; --${shape}-width:${width}; --${shape}-height:${height};`;

/**
 * @param {HandView} hand
 * @param {"dealer" | "player"} side
 * @param {string} style its place
 */
function handOf({ name, cards, total, active, stake, winnings, result }, side, style, index = 0) {
  return h(
    "div",
    {
      class: `place hand ${side}`,
      role: "group",
      "aria-label": name,
      "aria-current": active,
      style,
    },
    h(
      "div",
      { class: "cards", style: `--count:${cards.length}` },
      cards.map((each) => card(each)),
    ),
    h(
      "div",
      { class: "under" },
      stake && [
        h("span", { class: "circle" }, result?.tone !== "lost" && stack(stake, "stake", index)),
        winnings && stack(winnings, "winnings", index),
        !result && h("span", { class: "amount" }, stake.text),
      ],
      total && h("span", { class: "total" }, total),
      result && verdict(result, "result"),
    ),
  );
}

/** @param {CardView} view */
export function card({ key, code, name }) {
  const kind = code ? "card" : "card down";
  return h(
    "div",
    { class: kind, role: "img", "aria-label": name, "data-key": key, "data-piece": true },
    face(code ?? "back"),
  );
}

/** @param {string} code */
function face(code) {
  return h("span", { class: picture(`card-${code}`) });
}

/**
 * @param {number} dollars
 * @param {Attributes} [attributes]
 */
export function chip(dollars, attributes) {
  return h("span", { class: picture(`chip-${dollars}`), ...attributes });
}

/**
 * @param {Stack} stack
 * @param {string} kind
 * @param {number} index
 */
function stack({ chips }, kind, index) {
  return h(
    "span",
    { class: `stack ${kind}`, "data-key": `${kind}${index}`, "data-piece": true },
    chips.map((dollars, height) => chip(dollars, { style: `--height:${height}` })),
  );
}

/**
 * @param {Stack} bet
 * @param {string} style its place
 */
function bettingCircle(bet, style) {
  return h(
    "div",
    { class: "place betting", role: "group", "aria-label": say("table.your_bet"), style },
    h("span", { class: "circle" }, bet.chips.length > 0 && stack(bet, "stake", 0)),
    h("span", { class: "total" }, bet.text),
  );
}

/**
 * @param {Verdict} verdict
 * @param {string} kind
 */
function verdict({ title, amount, tone }, kind) {
  return h("p", { class: `${kind} ${tone}` }, h("span", {}, title), " ", h("b", {}, amount));
}

/** @param {string[]} lines */
function lettering(lines) {
  return h(
    "svg",
    { class: "lettering", viewBox: "0 0 600 150", role: "img", "aria-label": lines.join(". ") },
    h("path", { class: "band", d: "M8 22Q300 122 592 22M-4 56Q300 160 604 56" }),
    lines.map((line, row) => [
      h("path", { id: `arc${row}`, d: `M0 ${[2, 44, 86][row]}q300 104 600 0` }),
      h(
        "text",
        { class: `line${row}` },
        h("textPath", { href: `#arc${row}`, startOffset: "50%" }, line),
      ),
    ]),
  );
}

/** @param {ShoeView} view */
function shoe({ dealt, cut, description }) {
  const style = `--left:${1 - dealt}; --to-cut:${Math.max(0, cut - dealt)}`;
  return h(
    "div",
    { class: "shoe", role: "img", "aria-label": description, title: description, style },
    h(
      "div",
      { class: "well" },
      h("div", { class: "pile" }),
      cut > dealt && h("div", { class: "cut" }),
    ),
    face("back"),
  );
}

/** @param {number} share of the whole shoe that lies in it */
export function tray(share) {
  const attributes = { class: "tray", "aria-hidden": true, style: `--left:${share}` };
  return h("div", attributes, h("div", { class: "pile" }));
}
