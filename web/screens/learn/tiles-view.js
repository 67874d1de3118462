import { say } from "../../base/words.js";
import { panel } from "../../parts/controls.js";
import { tiles } from "../../parts/tiles.js";

// Each has `NAME` and `about_NAME` in the catalogue `learn`.
const PRACTICE = [
  { name: "train", href: "#/train" },
  { name: "card", href: "#/card" },
  { name: "sprint", href: "#/sprint" },
  { name: "daily", href: "#/daily" },
  { name: "help", href: "#/help" },
];
const COUNTING = [
  { name: "count_lesson", href: "#/train?deck=lesson" },
  { name: "countdown", href: "#/countdown" },
  { name: "tray", href: "#/train?deck=tray_half" },
  { name: "exam", href: "#/exam" },
];

/** What there is to do beside the course. */
export function moreToLearn() {
  return [
    panel(say("learn.practice"), tiles(PRACTICE.map(tile))),
    panel(say("learn.counting"), tiles(COUNTING.map(tile))),
  ];
}

/** @param {{name: string, href: string}} entry */
function tile({ name, href }) {
  return { href, title: say(`learn.${name}`), about: say(`learn.about_${name}`) };
}
