import { h } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { dailyAddress } from "../../parts/addresses.js";
import { figures } from "../../parts/bars.js";
import { remarkLine } from "../../parts/coach.js";
import { actions, button, link, panel, waiting } from "../../parts/controls.js";
import { card } from "../../parts/felt.js";
import { icon } from "../../parts/icons.js";
import { sheet } from "../../parts/layouts.js";
import { quizTable } from "../../parts/quiz.js";
import { calendar } from "./calendar-view.js";

/** @import DailyController from "./controller.js" */

const GOLD = { class: "button gold" };

/** @param {DailyController} screen */
export default function dailyView(screen) {
  const { shown, challenge } = screen;
  const title = say("daily.title");
  if (challenge.refusal) {
    return sheet("daily", title, h("p", {}, challenge.refusal), actions(linkToToday()));
  }
  if (!shown || screen.analyst.hasFailed) return sheet("daily", title, waiting(screen));
  if (shown.hand) return handTable(screen, shown.hand, shown);
  const streak = figures(shown.figures);
  return sheet(
    "daily",
    title,
    panel(
      shown.date,
      shown.result ? [result(shown.result), streak] : h("p", {}, say("daily.about")),
      h("p", { class: "quiet", id: "top" }, shown.rules, shown.note && ` ${shown.note}`),
      actions(
        shown.result
          ? button(say("daily.share"), () => screen.share(), GOLD)
          : button(say("daily.start"), () => screen.send(shown.start), GOLD),
        !shown.is_today && linkToToday(),
        shown.still_count.map(({ label, value }) => link(label, dailyAddress(value))),
      ),
      afterSharing(screen),
    ),
    shown.result && explanations(screen),
    panel(
      say("daily.calendar"),
      !shown.result && streak,
      calendar(shown.calendar, (month) => screen.set({ month })),
      h("p", { class: "quiet" }, say("daily.key")),
    ),
  );
}

const linkToToday = () => link(say("daily.to_today"), "#/daily");

/**
 * @param {DailyController} screen
 * @param {DailyHand} hand
 * @param {DailyView} challenge
 */
function handTable(screen, hand, { length, rules }) {
  const { number, prompt } = hand;
  return quizTable({
    name: "daily",
    title: say("daily.title"),
    number,
    hand,
    message: remarkLine({ title: prompt, text: rules, is_mistake: false }),
    middle: h("p", { class: "so-far", "aria-hidden": true }, `${number} / ${length}`),
    isAllowed: ({ command }) => command !== null,
    choose: ({ command }) => command && screen.send(command),
  });
}

/** @param {DailyResult} shown */
function result({ score, marks }) {
  return [h("p", { class: "score" }, score), h("div", { class: "marks" }, marks.map(mark))];
}

/** @param {boolean} isRight */
function mark(isRight) {
  const label = say(isRight ? "daily.right" : "daily.wrong");
  return h(
    "span",
    { class: isRight ? "tick right" : "tick wrong", role: "img", "aria-label": label },
    icon(isRight ? "done" : "close"),
  );
}

/** @param {DailyController} screen */
function afterSharing({ state, sharedText }) {
  if (state.shared === "copied") return h("p", { class: "won" }, say("daily.copied"));
  if (state.shared !== "failed") return null;
  return [h("p", {}, say("daily.copy_by_hand")), h("p", { class: "to-copy" }, sharedText)];
}

/** @param {DailyController} screen */
function explanations(screen) {
  const { value, isWorking } = screen.explained;
  return panel(
    say("daily.hands"),
    h("ol", { class: "rows ruled explained" }, value?.hands.map(explanation)),
    isWorking ? waiting(screen) : h("p", { class: "quiet" }, value?.note),
  );
}

/** @param {ExplainedHand} hand */
function explanation({ name, cards, up, is_right, chosen, remark }) {
  return h(
    "li",
    {},
    h(
      "div",
      { class: "asked" },
      mark(is_right),
      h("p", {}, h("b", {}, name), h("span", { class: "quiet" }, ` ${chosen}`)),
      h("div", { class: "dealt" }, cards.map(card), card(up)),
    ),
    remarkLine(remark),
  );
}
