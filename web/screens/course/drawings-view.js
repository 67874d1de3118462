// The hand signals and other pictures, as the player would see them from the chair.
import { h } from "../../base/dom.js";

/** @type {(kind: string, d: string) => Markup} */
const shape = (kind, d) => h("path", { class: kind, d });
/** @type {(transform: string, ...parts: Child[]) => Markup} */
const placed = (transform, ...parts) => h("g", { transform }, parts);
/** @type {(kind: string, r: number) => Markup} */
const disc = (kind, r) => h("circle", { class: kind, r });

/** Where each knuckle is, from the forefinger on, and how long its finger. */
const FINGERS = [
  { x: -16.5, y: 2, length: 42 },
  { x: -5.5, y: 0, length: 46 },
  { x: 5.5, y: 2, length: 42 },
  { x: 16.5, y: 7, length: 34 },
];
const CURLED = 12;

/** @type {(length: number, hasNail: boolean) => Child} */
const finger = (length, hasNail) => [
  shape("skin", `M-5.5 12V${5.5 - length}a5.5 5.5 0 0 1 11 0V12`),
  hasNail && shape("nail", `M-3 ${10 - length}v-4a3 3 0 0 1 6 0v4z`),
];

/**
 * A right hand from above, with its knuckles at the origin.
 * @param {number[]} angles of the fingers that are held out; the others are curled
 */
function hand(angles) {
  const isOpen = angles.length === FINGERS.length;
  const fingers = FINGERS.map(({ x, y, length }, index) =>
    placed(
      `translate(${x} ${y}) rotate(${angles[index] ?? 0})`,
      finger(index < angles.length ? length : CURLED, index < angles.length),
    ),
  );
  const thumb = isOpen ? "translate(-17 34) rotate(-42)" : "translate(-20 32) rotate(-14)";
  return [
    placed(`${thumb} scale(1.12)`, finger(isOpen ? 32 : 24, isOpen)),
    fingers,
    shape("skin", "M-22 6V28Q-21 44-14 54V66H15V54Q22 42 22 28V10"),
    shape("cuff", "M-17 60h35v9h-35z"),
    shape("sleeve", "M-19 68h39l3 26h-45z"),
  ];
}

/** @type {(x: number, y: number) => Markup} */
const chips = (x, y) =>
  placed(
    `translate(${x} ${y})`,
    [5, 2.5, 0].map((drop) =>
      placed(`translate(0 ${drop})`, disc("token", 13), disc("spots", 10.5)),
    ),
  );

/** @type {(left: string, right: string) => Child} */
const cards = (left, right) =>
  [left, right].map((rank, index) =>
    placed(
      `translate(${92 + 24 * index} ${10 - 6 * index})`,
      h("rect", { class: "paper", width: 36, height: 50, rx: 4 }),
      h("text", { x: 4, y: 17 }, rank),
    ),
  );

/** @type {(x: number, y: number) => Markup} */
const notes = (x, y) =>
  placed(
    `translate(${x} ${y})`,
    [-16, -4, 8].map((angle) =>
      placed(
        `rotate(${angle} -40 20)`,
        shape("banknote", "M-42-20h84v40h-84zM-37-15h74v30h-74z"),
        disc("banknote", 10),
      ),
    ),
  );

const circle = placed("translate(122 92)", disc("ring", 22));
const bet = [circle, chips(122, 90)];
const secondBet = [chips(80, 90), shape("motion", "M80 146v-30m-6 7 6-7 6 7")];

/** @type {Record<string, Child>} */
const DRAWINGS = {
  hit: [
    cards("10", "3"),
    bet,
    placed("translate(166 112)", disc("motion ripple", 10), disc("motion ripple", 17)),
    h("g", { class: "tapping" }, placed("translate(192 142) rotate(-16)", hand([0]))),
  ],
  stand: [
    cards("10", "9"),
    bet,
    shape("motion", "M72 160H32m7-6-7 6 7 6M168 160h40m-7-6 7 6-7 6"),
    h("g", { class: "waving" }, placed("translate(124 164)", hand([-5, -1, 2, 7]))),
  ],
  double: [cards("7", "4"), bet, secondBet, placed("translate(184 146)", hand([0]))],
  split: [cards("8", "8"), bet, secondBet, placed("translate(184 146)", hand([-15, 13]))],
  surrender: [
    cards("10", "6"),
    bet,
    shape("motion dashed", "M56 126H164"),
    shape("motion", "m158 120 7 6-7 6"),
    h("g", { class: "drawing-line" }, placed("translate(194 164)", hand([0]))),
  ],
  cash: [
    placed("translate(0 -14)", circle),
    notes(80, 150),
    placed("translate(192 160) rotate(-24)", hand([-5, -1, 2, 7])),
  ],
  limit: [
    [chips(40, 128), chips(70, 128), chips(55, 102)],
    shape("motion dashed", "M106 50V190"),
    notes(176, 116),
    placed(
      "translate(176 132)",
      shape("shackle", "M-11 0v-10a11 11 0 0 1 22 0V0"),
      shape("lock", "M-18 0h36v28h-36zM0 9v10"),
    ),
  ],
};

/** @param {Option} picture its name and its description */
export function drawing({ value, label }) {
  const attributes = { class: "drawing", viewBox: "0 0 240 240", role: "img", "aria-label": label };
  return h("svg", { ...attributes, "data-key": `drawing ${value}` }, DRAWINGS[value]);
}
