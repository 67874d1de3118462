import { h } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { legend } from "../../parts/chart.js";
import { remarkLine } from "../../parts/coach.js";
import { button, caption, control, link, waiting } from "../../parts/controls.js";
import { felt } from "../../parts/felt.js";
import { icon } from "../../parts/icons.js";
import { sheet, table } from "../../parts/layouts.js";
import { strips } from "../../parts/strips.js";
import { drawing } from "./drawings-view.js";
import { outcomeView } from "./outcome-view.js";

/** @import CourseController from "./controller.js" */

/** @param {CourseController} screen */
export default function courseView(screen) {
  const { step, state } = screen;
  const refusal = screen.fetched.refusal || screen.outcome.refusal;
  const toLearn = link(say("course.to_learn"), "#/learn");
  if (refusal) return sheet("stopped", say("page.course"), h("p", {}, refusal), toLearn);
  if (screen.isOver) return outcomeView(screen);
  return lessonTable(screen, state.lesson, step);
}

/**
 * Between lessons the table stays, so that nothing jumps while the next is on its way.
 * @param {CourseController} screen
 * @param {CourseLesson | null} lesson
 * @param {LessonStep | null} step
 */
function lessonTable(screen, lesson, step) {
  const { chosen, step: number } = screen.state;
  const { showing } = screen.services.dealer;
  const answerButton = (/** @type {LessonAnswer} */ answer) => answerControl(screen, answer);
  const [left, right] = step?.lower.map(answerButton) ?? [];
  const go = control(
    { name: "go", key: "Space", legal: screen.isAnswered && !showing },
    () => screen.moveOn(),
    { "data-focus": true },
    caption(step?.go ?? say("course.next")),
  );
  const scene = showing ?? step?.scene;
  return table({
    name: "course",
    title: lesson?.title ?? say("page.course"),
    turn: `${lesson?.name} ${number} ${screen.isAnswered}`,
    isDealing: Boolean(showing),
    felt: [
      teacher(screen, lesson, showing ? "" : (step?.text ?? "")),
      scene ? felt(scene, step?.felt ?? []) : board(step ? boardContent(step) : waiting(screen)),
    ],
    message: chosen?.remark ? remarkLine(chosen.remark) : !showing && h("p", {}, step?.prompt),
    upper: step?.upper.map(answerButton),
    lower: [left || h("span", {}), go, right || h("span", {})],
  });
}

/**
 * @param {CourseController} screen
 * @param {CourseLesson | null} lesson
 * @param {string} text
 */
function teacher(screen, lesson, text) {
  const { step } = screen.state;
  const isLearnt = step + 1 === lesson?.steps.length && screen.isAnswered;
  const edge = lesson?.edges?.[isLearnt ? 1 : 0];
  const share = lesson ? (step + 1) / lesson.steps.length : 0;
  return h(
    "div",
    { class: "teacher" },
    h(
      "div",
      { class: "heading" },
      h("a", { href: "#/learn", "aria-label": say("course.leave_course") }, icon("close")),
      h("p", {}, h("span", {}, lesson?.part), h("b", {}, ` ${lesson?.title ?? ""}`)),
      lesson?.next_part && button(say("course.skip"), () => screen.skipPart(), { class: "skip" }),
    ),
    h("div", { class: "meter", style: `--share:${share}`, "aria-hidden": true }),
    h("p", { class: "says", tabindex: 0 }, text),
    edge &&
      h(
        "div",
        { class: isLearnt ? "edge learnt" : "edge" },
        h("p", { role: "status" }, edge.text),
        h("div", { class: "meter", style: `--share:${edge.share}`, "aria-hidden": true }),
      ),
  );
}

/**
 * @param {CourseController} screen
 * @param {LessonAnswer} answer
 */
function answerControl(screen, answer) {
  const isDealing = Boolean(screen.services.dealer.showing);
  const isChosen = answer === screen.state.chosen;
  return control(
    { ...answer, legal: answer.legal && !isDealing && !screen.isAnswered },
    () => screen.choose(answer),
    {
      "data-advised": answer.is_pointed_at && !isDealing,
      "data-mark": isChosen && (answer.remark?.is_mistake ? "wrong" : "right"),
      "data-focus": true,
    },
    caption(answer.label),
  );
}

/** @param {Child} content */
function board(content) {
  return h("div", { class: "felt" }, h("div", { class: "board", tabindex: 0 }, content));
}

/**
 * @param {LessonStep} step
 * @returns {Child}
 */
function boardContent({ picture, signs = [], strips: rows, legend: marks, lines = [] }) {
  const paragraphs = lines.map((line) => h(lines.length > 3 ? "li" : "p", {}, line));
  return [
    picture && drawing(picture),
    signs.map((sign) => h("p", { class: "sign" }, sign)),
    rows && strips(rows),
    marks && legend(marks),
    lines.length > 3 ? h("ol", {}, paragraphs) : paragraphs,
  ];
}
