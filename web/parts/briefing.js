import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { panel } from "./controls.js";

/**
 * What a drill asks of the player, shown before it starts.
 * @param {Briefing} told
 * @param {Child[]} more its choices and buttons
 */
export function briefing({ paragraphs }, ...more) {
  return panel(
    say("exam.what_to_do"),
    paragraphs.map((text) => h("p", {}, text)),
    more,
  );
}
