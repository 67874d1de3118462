import { h } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { remarkLine } from "../../parts/coach.js";
import { actions, button, caption, control, link, panel, waiting } from "../../parts/controls.js";
import { card, felt, tray } from "../../parts/felt.js";
import { icon } from "../../parts/icons.js";
import { sheet, table } from "../../parts/layouts.js";

/** @import DrillController, { Question, Reply } from "./controller.js" */

// Not digits, since 1 would rarely be the key for +1.
const NUMBER_KEYS = "QWERTY";

/** @param {DrillController} screen */
export default function drillView(screen) {
  const { deck, question, isOver } = screen.state;
  const { refusal } = screen.next;
  const title = say(deck ? `train.deck_${deck}` : "page.train");
  if (refusal) return sheet("drill", title, h("p", {}, refusal), link(say("train.back"), "#/train"));
  if (isOver) return summary(screen, title);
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
  const { answers, length, cards = [] } = question;
  const flashing = cards[flashed];
  const number = results.length + (chosen ? 0 : 1);

  /** @type {(name: string, key: string, reply?: Reply) => Markup} */
  const replyButton = (name, key, reply) => {
    const isRight = chosen && reply && !reply.remark.is_mistake;
    const verdict = isRight ? "right" : chosen && reply === chosen && "wrong";
    return control(
      { name, key, legal: Boolean(reply && !chosen && !flashing) },
      () => reply && screen.choose(reply),
      { "data-verdict": verdict },
      caption(flashing ? "?" : (reply?.label ?? say(`table.${name}`)), chosen ? reply?.detail : ""),
      verdict && [
        icon(isRight ? "done" : "close"),
        h("span", { class: "unseen" }, ` ${say(`train.is_${verdict}`)}`),
      ],
    );
  };
  /** @param {string} name */
  const move = (name) =>
    replyButton(name, screen.view.buttons[name].key, answers.find((reply) => reply.name === name));
  const isInsurance = answers[0].name === "insure";
  const next = control(
    { name: "go", key: "Space", legal: Boolean(chosen) },
    () => screen.moveOn(),
    {},
    caption(say("train.next")),
  );
  const prompt = flashing ? say("train.watch") : (question.prompt ?? say("train.best_move"));
  return table({
    name: "drill",
    title,
    turn: `${number} ${Boolean(chosen)}`,
    felt: feltFor(question, flashing),
    message: chosen
      ? remarkLine(chosen.remark)
      : h("p", {}, say("train.number", { number, length, prompt })),
    upper: question.scene
      ? (isInsurance ? ["insure", "decline"] : ["double", "split", "surrender"]).map(move)
      : answers.map((reply, index) => replyButton("number", NUMBER_KEYS[index], reply)),
    lower: question.scene ? [move("hit"), next, move("stand")] : next,
  });
}

/**
 * @param {Question} question
 * @param {CardView} [flashing]
 */
function feltFor({ scene, felt: print = [], given, tray: discards, prompt }, flashing) {
  const stated = given && h("p", { class: "given" }, given);
  if (scene) return felt(scene, print, stated);
  const shown = discards && {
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
      flashing ? card(flashing) : stated || h("p", { class: "given" }, prompt),
      discards && h("div", { class: "marked-tray", ...shown }, tray(discards.share)),
    ),
  );
}

/**
 * No button takes the focus here: one more Space must not throw the score away.
 * @param {DrillController} screen
 * @param {string} title
 */
function summary(screen, title) {
  const { results } = screen.state;
  const missed = results.filter(({ remark }) => remark.is_mistake);
  return sheet(
    "summary",
    title,
    panel(
      say("train.summary", { right: results.length - missed.length, length: results.length }),
      missed.length === 0 && h("p", { class: "headline" }, say("train.flawless")),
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
