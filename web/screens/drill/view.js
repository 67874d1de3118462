import { h } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { briefing } from "../../parts/briefing.js";
import { remarkLine } from "../../parts/coach.js";
import { actions, button, caption, control, link, panel, waiting } from "../../parts/controls.js";
import { card, felt, tray } from "../../parts/felt.js";
import { icon } from "../../parts/icons.js";
import { sheet, table } from "../../parts/layouts.js";
import { results as keptResults } from "../../parts/results.js";

/** @import DrillController from "./controller.js" */

/** @param {DrillController} screen */
export default function drillView(screen) {
  const { deck, question, isOver } = screen.state;
  const { refusal } = screen.next;
  const title = say(deck ? `train.deck_${deck}` : "page.train");
  if (refusal)
    return sheet("drill", title, h("p", {}, refusal), link(say("train.back"), "#/train"));
  if (isOver) return summary(screen, title);
  if (screen.isBriefing && screen.briefing.value) {
    const start = button(say("exam.start"), () => screen.moveOn(), { class: "button gold" });
    return sheet("drill", title, briefing(screen.briefing.value, actions(start)));
  }
  if (!question || screen.analyst.hasFailed) return sheet("drill", title, waiting(screen));
  return questionTable(screen, question, title);
}

/**
 * @param {DrillController} screen
 * @param {Question} question
 * @param {string} title
 */
function questionTable(screen, question, title) {
  const { chosen, results, flashed } = screen.state;
  const { upper, lower, length, cards = [] } = question;
  const flashing = flashed < cards.length;
  const number = results.length + (chosen ? 0 : 1);

  /** @param {DrillAnswer} answer one with no remark is not allowed on this hand */
  const answerButton = (answer) => {
    const isRight = chosen && answer.remark?.is_mistake === false;
    const verdict = isRight ? "right" : answer === chosen && "wrong";
    return control(
      { ...answer, legal: Boolean(answer.remark && !chosen && !flashing) },
      () => screen.choose(answer),
      { "data-verdict": verdict, "data-valued": Boolean(chosen && answer.detail) },
      caption(flashing ? "?" : answer.label, chosen ? answer.detail : ""),
      verdict && [
        icon(isRight ? "done" : "close"),
        h("span", { class: "unseen" }, ` ${say(`train.is_${verdict}`)}`),
      ],
    );
  };
  const [left, right] = lower.map(answerButton);
  const next = control(
    { name: "go", key: "Space", legal: Boolean(chosen) },
    () => screen.moveOn(),
    {},
    caption(say("train.next")),
  );
  const prompt = flashing ? say("train.watch") : question.prompt;
  return table({
    name: "drill",
    title,
    turn: `${number} ${Boolean(chosen)}`,
    felt: feltFor(question, flashed, Boolean(chosen)),
    message: chosen?.remark
      ? remarkLine(chosen.remark)
      : h("p", {}, say("train.number", { number, length, prompt })),
    upper: upper.map(answerButton),
    lower: [left, next, right],
  });
}

/**
 * @param {Question} question
 * @param {number} flashed
 * @param {boolean} isAnswered
 */
function feltFor(
  { scene, felt: print = [], given, tray: discards, prompt, cards },
  flashed,
  isAnswered,
) {
  const flashing = cards?.[flashed];
  const asked = flashed < 0 ? say("train.new_set") : prompt;
  const stated = given && h("p", { class: "given" }, given);
  if (scene) return felt(scene, print, stated);
  const shown = discards && {
    class: discards.is_marked || isAnswered ? "lone-tray marked" : "lone-tray",
    role: "img",
    "aria-label": discards.description,
    style: `--decks:${discards.decks}`,
  };
  return h(
    "div",
    { class: "felt" },
    h(
      "div",
      { class: "alone" },
      flashing ? card(flashing) : stated || h("p", { class: "given" }, asked),
      shown && h("div", shown, tray(discards.share)),
    ),
  );
}

/**
 * No button takes the focus here: one more Space must not throw the score away.
 * @param {DrillController} screen
 * @param {string} title
 */
function summary(screen, title) {
  const { results, score } = screen.state;
  if (!score) return sheet("drill", title, waiting(screen));
  const missed = results.filter(({ remark }) => remark.is_mistake);
  return sheet(
    "drill finished",
    title,
    panel(
      score.text,
      score.praise && h("p", { class: "headline" }, score.praise),
      keptResults(screen.kept.value),
      h(
        "ul",
        { class: "rows ruled" },
        missed.map(({ name, remark }) => h("li", {}, h("b", {}, name), remarkLine(remark))),
      ),
    ),
    actions(
      button(say("train.again"), () => screen.again(), { class: "button gold" }),
      link(say("train.back"), "#/train"),
    ),
  );
}
