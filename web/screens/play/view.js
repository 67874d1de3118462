import { h } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { dealerEnds, oddsInFull, remarkLine, sidePanels } from "../../parts/coach.js";
import { analysisFailure, button, caption, control, dimmed, panel } from "../../parts/controls.js";
import { chip, felt } from "../../parts/felt.js";
import { table } from "../../parts/layouts.js";
import { plot } from "../../parts/plot.js";

/** @import PlayController from "./controller.js" */

/** Which buttons take the focus when the one that had it is gone. */
const FOCUS_HEIRS = ["buy_in", "decline", "hit", "deal", "stand"];

/** @param {PlayController} screen */
export default function playView(screen) {
  const { view, coaching } = screen;
  const { showing } = screen.services.dealer;
  const { upper, lower, hint } = view.controls;
  const quiz = !showing && view.quiz;
  const scene = showing ?? { ...view.table, banner: quiz ? null : view.table.banner };
  return table({
    name: "play",
    title: say("page.play"),
    turn: view.turn,
    isDealing: Boolean(showing),
    felt: felt(scene, view.felt, quiz ? countQuiz(screen, quiz) : dealerEnds(coaching.felt_ends)),
    message: [message(screen), hint && tableButton(screen, hint)],
    upper: upper.map((each) => tableButton(screen, each)),
    lower: lower.map((each) => tableButton(screen, each)),
    aside: coaching.idle && aside(screen),
  });
}

/** @param {PlayController} screen */
function message(screen) {
  const { view, game, analyst, coaching, services } = screen;
  if (services.dealer.isBusy && !game.isReady) return h("p", {}, say("page.held"));
  if (services.dealer.showing) return null;
  if (analyst.hasFailed && view.phase === "betting") return analysisFailure(screen);
  return remarkLine(coaching.line);
}

/**
 * @param {PlayController} screen
 * @param {Button} button
 */
function tableButton(screen, button) {
  const { name, label, detail } = button;
  const { advised, values } = screen.coaching;
  const offered = screen.canPress(button) ? button : dimmed(button);
  const press = () => screen.press(button);
  if (button.chip) {
    const attributes = { class: "control chip", "aria-label": label, "data-repeats": true };
    return control(offered, press, attributes, chip(button.chip));
  }
  const attributes = {
    "aria-label": button.accessible_name,
    "data-focus": FOCUS_HEIRS.includes(name),
    "data-advised": name === advised,
  };
  // Insurance keeps its price.
  return control(offered, press, attributes, caption(label, detail || values[name]));
}

/**
 * @param {PlayController} screen
 * @param {Quiz} quiz
 */
function countQuiz(screen, { text, answers }) {
  return h(
    "div",
    { class: "quiz", role: "group", "aria-label": text },
    h("p", {}, text),
    answers.map((answer) => button(answer.label, () => screen.press(answer))),
  );
}

/** @param {PlayController} screen */
function aside(screen) {
  const { panel: odds, idle, dealer } = screen.coaching;
  const today = screen.services.accounts.plot;
  const told = odds ? oddsInFull(odds) : h("p", { class: "quiet" }, idle);
  return sidePanels(
    screen.analyst.hasFailed ? analysisFailure(screen) : told,
    dealer,
    today &&
      panel(
        say("page.luck_and_skill"),
        plot(today),
        h("p", { class: "small" }, say("page.plot_legend")),
      ),
  );
}
