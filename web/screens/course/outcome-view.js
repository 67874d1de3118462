// How the test went, and what to do next.
import { h } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { drillAddress, lessonAddress } from "../../parts/addresses.js";
import { remarkLine } from "../../parts/coach.js";
import { actions, button, link, panel, waiting } from "../../parts/controls.js";
import { sheet } from "../../parts/layouts.js";
import { results } from "../../parts/results.js";

/** @import CourseController from "./controller.js" */

/** @param {CourseController} screen */
export function outcomeView(screen) {
  const [title, outcome] = [say("course.part_4"), screen.outcome.value];
  if (!outcome) return sheet("outcome", title, waiting(screen));
  const { score, cost, basis, advice, lessons, missed } = outcome;
  const ways = [
    ...lessons.map(({ name, title }) => [title, lessonAddress(name)]),
    [say("course.mixed_drill"), drillAddress("mixed")],
    [say("page.card"), "#/card"],
  ];
  const kept = screen.kept.latest;
  return sheet(
    "outcome",
    title,
    panel(score, h("p", { class: "headline" }, cost), h("p", { class: "quiet" }, basis)),
    panel(
      say("course.what_next"),
      h("p", {}, advice),
      actions(
        ways.map(([label, href], index) =>
          link(label, href, { class: index ? "button" : "button gold" }),
        ),
      ),
    ),
    missed.length > 0 &&
      panel(
        say("course.missed"),
        h(
          "ul",
          { class: "rows ruled" },
          missed.map(({ name, remark }) => h("li", {}, h("b", {}, name), remarkLine(remark))),
        ),
      ),
    kept && kept.runs > 1 && panel(say("course.your_tests"), results(kept)),
    actions(
      link(say("course.to_table"), "#/play"),
      button(say("course.test_again"), () => screen.takeTestAgain()),
    ),
  );
}
