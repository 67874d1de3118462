import { h } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { drillAddress } from "../../parts/addresses.js";
import { figures } from "../../parts/bars.js";
import { remarkLine } from "../../parts/coach.js";
import { actions, button, caption, control, link, panel, waiting } from "../../parts/controls.js";
import { sheet } from "../../parts/layouts.js";
import { quizTable } from "../../parts/quiz.js";
import { results } from "../../parts/results.js";

/** @import SprintController, { Run } from "./controller.js" */

const LAST_SECONDS = 10;

/** @param {SprintController} screen */
export default function sprintView(screen) {
  const { running, question, isTimed } = screen;
  const title = say(isTimed ? "sprint.title" : "sprint.title_untimed");
  if (running && question) return handTable(screen, running, question, title);
  if (running) return sheet("sprint", title, waiting(screen));

  const { run } = screen.state;
  const kept = results(screen.kept.value);
  // No button takes the focus: a key that was meant for a hand must not throw the score away.
  const start = button(say(run ? "sprint.again" : "sprint.start"), () => screen.start(), {
    class: "button gold",
    "aria-disabled": !question,
  });
  return sheet(
    "sprint",
    title,
    h(
      "section",
      { class: "panel" },
      run
        ? [
            h("h2", {}, say(`sprint.ended_${run.ending}`)),
            h("p", { class: "score" }, run.score?.text ?? "\u00a0"),
          ]
        : h("p", {}, say(isTimed ? "sprint.about" : "sprint.about_untimed")),
      h("p", { class: "quiet" }, say("sprint.rules", { rules: screen.view.rules.summary })),
      actions(
        start,
        isTimed
          ? link(say("sprint.to_untimed"), "#/sprint?untimed")
          : link(say("sprint.to_timed"), "#/sprint"),
      ),
      !question && waiting(screen),
    ),
    kept && panel(say("sprint.so_far"), kept),
    run?.misses.length ? missed(run) : null,
  );
}

/**
 * @param {SprintController} screen
 * @param {Run} run
 * @param {Question} question
 * @param {string} title
 */
function handTable(screen, { answers, misses, endsAt }, question, title) {
  const { secondsLeft, supply } = screen.state;
  const most = supply.limits?.most_misses ?? 0;
  const tally = figures([
    { label: say("sprint.score"), value: String(answers.length - misses.length) },
    { label: say("sprint.misses"), value: say("sprint.of", { misses: misses.length, most }) },
  ]);
  const clock = h(
    "p",
    { class: secondsLeft > LAST_SECONDS ? "clock" : "clock lost", role: "timer" },
    h("span", { class: "unseen" }, `${say("sprint.seconds")} `),
    String(secondsLeft),
  );
  const finish = control(
    { name: "finish", key: "F", legal: true },
    () => screen.finish("early"),
    {},
    caption(say("sprint.finish")),
  );
  // A new key makes a new element, which flashes.
  const flash = { "data-key": `misses ${misses.length}`, "data-missed": misses.length > 0 };
  return quizTable({
    name: "sprint",
    title,
    number: screen.answered,
    hand: question,
    message: h("div", { class: "tally", ...flash }, tally),
    middle: endsAt ? clock : finish,
    isAllowed: ({ remark }) => remark !== null,
    choose: (answer) => screen.choose(answer),
    isQuick: true,
  });
}

/** @param {Run} run */
function missed({ misses }) {
  const rows = misses.map(({ name, chosen: { label, remark } }) =>
    h(
      "li",
      {},
      h("b", {}, name),
      h("p", { class: "quiet" }, say("sprint.you_chose", { move: label })),
      remark && remarkLine(remark),
    ),
  );
  return panel(
    say("sprint.missed"),
    h("ul", { class: "rows ruled" }, rows),
    link(say("sprint.mistakes"), drillAddress("mistakes")),
  );
}
