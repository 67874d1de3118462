// The lesson on counting.
import { h } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { COUNT_DECKS, drillAddress } from "../../parts/addresses.js";
import { actions, link, panel } from "../../parts/controls.js";
import { card } from "../../parts/felt.js";
import { sheet } from "../../parts/layouts.js";

/** @import LessonController from "./controller.js" */

/** @param {LessonController} screen */
export default function lessonView(screen) {
  const tags = screen.tags.value?.groups.map(({ tag, cards }) =>
    h(
      "div",
      { class: "tag" },
      h("b", {}, tag),
      h("div", { class: "cards", style: `--count:${cards.length}` }, cards.map(card)),
    ),
  );
  return sheet(
    "lesson",
    say("train.counting"),
    ["why", "running", "true", "use"].map((part) =>
      panel(
        say(`train.lesson_${part}_title`),
        h("p", {}, say(`train.lesson_${part}`)),
        part === "running" && tags,
      ),
    ),
    actions(COUNT_DECKS.map((deck) => link(say(`train.deck_${deck}`), drillAddress(deck)))),
  );
}
