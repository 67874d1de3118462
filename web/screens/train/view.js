// The list of drills, with the progress made.
import { h } from "../../base/dom.js";
import { say } from "../../base/words.js";
import {
  COUNT_DECKS,
  drillAddress,
  practiceAddress,
  STRATEGY_DECKS,
} from "../../parts/addresses.js";
import { chartGrid, legend } from "../../parts/chart.js";
import { panel, waiting } from "../../parts/controls.js";
import { segments } from "../../parts/forms.js";
import { sheet } from "../../parts/layouts.js";

/** @import TrainController from "./controller.js" */

const MARKS = ["mastered", "learning", "missed", "new"];

/** @param {TrainController} screen */
export default function trainView(screen) {
  const overview = screen.overview.latest;
  const list = screen.indices.value;
  const marks = MARKS.map((kind) => ({
    kind,
    text: say("strategy.code_H"),
    means: say(`train.${kind}`),
  }));
  return sheet(
    "train",
    say("page.train"),
    h(
      "div",
      { class: "spread" },
      panel(
        say("train.strategy"),
        tiles(STRATEGY_DECKS, (deck) => overview?.decks[deck] ?? "…"),
        h("p", { class: "quiet" }, say("train.about")),
      ),
      panel(
        say("train.counting"),
        overview?.counting_note && h("p", {}, overview.counting_note),
        tiles(["lesson", ...COUNT_DECKS], (deck) => say(`train.about_${deck}`)),
        segments(screen.paceField),
      ),
      panel(
        say("train.progress"),
        overview
          ? chartGrid(overview.chart, (cell) => location.assign(practiceAddress(cell)))
          : waiting(screen),
        legend(marks),
      ),
      panel(
        say("train.indices"),
        h("p", { class: "quiet" }, list?.note || say("train.about_index_list")),
        list ? legend(list.indices, "legend indices") : waiting(screen),
      ),
    ),
  );
}

/**
 * @param {string[]} decks
 * @param {(deck: string) => string} about
 */
function tiles(decks, about) {
  /** @param {string} deck */
  const tile = (deck) =>
    h(
      "a",
      { href: drillAddress(deck) },
      h("b", {}, say(`train.deck_${deck}`)),
      h("span", {}, ` ${about(deck)}`),
    );
  return h("div", { class: "presets" }, decks.map(tile));
}
