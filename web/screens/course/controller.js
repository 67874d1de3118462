// One lesson at a time. Python gives all its steps at once, so every answer is judged instantly.
import { announce } from "../../base/speech.js";
import { lessonAddress } from "../../parts/addresses.js";
import { PRIORITY } from "../../python/analyst.js";
import { Controller } from "../../services/controller.js";
import { followResults } from "../../services/results.js";
import { newSeed } from "../../services/seed.js";
import { OpeningLesson } from "./opening-lesson.js";

/**
 * @typedef {object} Run
 * @property {string} key the lesson, and all that its steps depend on
 * @property {CourseLesson | null} lesson
 * @property {number} step
 * @property {LessonAnswer | null} chosen
 */

/**
 * The test outlasts a look at another lesson or screen, and a change of language or bet.
 * @typedef {object} Attempt
 * @property {string} rules
 * @property {number} seed
 * @property {string[]} moves the answers so far
 * @property {boolean} isKept whether the result has been sent to the game
 */

/** @type {(key: string) => Run} */
const newRun = (key) => ({ key, lesson: null, step: 0, chosen: null });

/** @type {(rules: string) => Attempt} */
const newAttempt = (rules) => ({
  rules,
  seed: newSeed(),
  moves: [],
  isKept: false,
});

/** @extends {Controller<Run & Attempt>} */
export default class CourseController extends Controller {
  state = { ...newRun(""), ...newAttempt("") };
  fetched = this.follow(
    "course.lesson",
    () => (this.state.lesson ? null : { ...this.#asked, seed: this.state.seed }),
    PRIORITY.screen,
  );
  outcome = this.follow(
    "course.outcome",
    () => {
      const { rules, seed, moves } = this.state;
      return this.isOver ? { rules, bet: this.view.bet, seed, moves } : null;
    },
    PRIORITY.screen,
  );
  kept = followResults(this, () => (this.state.isKept ? "test" : null));
  #opening = new OpeningLesson(this.services);

  get step() {
    return this.state.lesson?.steps[this.state.step] ?? null;
  }

  /** Only a test stays on show after its last step. */
  get isOver() {
    return this.state.lesson !== null && this.step === null;
  }

  get isAnswered() {
    const { step, state } = this;
    return step?.upper.length === 0 || state.chosen?.remark?.is_mistake === false;
  }

  get resumeAddress() {
    const { lesson, moves } = this.state;
    // Any other place is in the save, and Learn leads back to it.
    return lesson?.is_test && moves.length && !this.isOver ? lessonAddress(lesson.name) : "";
  }

  keepUp() {
    const { language, currency, rules } = this.view;
    const key = JSON.stringify([this.#asked, language, currency]);
    if (key !== this.state.key) this.set(newRun(key));
    if (rules.words !== this.state.rules) this.set(newAttempt(rules.words));
    super.keepUp();
    const lesson = !this.state.lesson && (this.fetched.value ?? this.#opening.for(this.#asked));
    if (lesson) this.#begin(lesson);
    const outcome = this.outcome.value;
    if (outcome && this.isOver && !this.state.isKept) this.#keep(outcome);
  }

  /** @param {LessonAnswer} answer */
  choose(answer) {
    const { remark } = answer;
    if (this.state.lesson?.is_test) this.set({ moves: [...this.state.moves, answer.name] });
    if (!remark) return this.moveOn();
    this.set({ chosen: answer });
    announce(`${remark.title} ${remark.text}`);
    this.services.sound.play(remark.is_mistake ? "lost" : "even");
  }

  moveOn() {
    const { lesson, step } = this.state;
    if (!lesson) return;
    if (step + 1 < lesson.steps.length || lesson.is_test) return this.#show(step + 1);
    this.#markPlace({ lesson: lesson.next, step: 0, finished: lesson.name });
    this.#open(lesson.next);
  }

  skipPart() {
    const next = this.state.lesson?.next_part;
    if (next) this.#open(next);
  }

  takeTestAgain() {
    this.set({ ...newRun(this.state.key), ...newAttempt(this.state.rules) });
  }

  get #asked() {
    const { course, rules, bet, settings } = this.view;
    const name = this.query.get("lesson") ?? course.lesson;
    return { name, rules: rules.words, bet, speed: settings.speed.value };
  }

  /**
   * The whole course is one entry in the browser's history, so Back leads out of it.
   * @param {string} name
   */
  #open(name) {
    this.amendAddress(lessonAddress(name));
  }

  /** @param {CourseLesson} lesson */
  #begin(lesson) {
    this.set({ lesson });
    announce(`${lesson.part}. ${lesson.title}.`);
    this.#show(this.#stepToResume(lesson));
  }

  /** @param {CourseLesson} lesson */
  #stepToResume({ name, steps, is_test }) {
    const [place, answered] = [this.view.course, this.state.moves.length];
    // The test's first step introduces it, and each of the others is a hand.
    if (is_test) return answered ? answered + 1 : 0;
    return place.lesson === name && place.step < steps.length ? place.step : 0;
  }

  /** @param {number} number */
  #show(number) {
    const { lesson } = this.state;
    const step = lesson?.steps[number];
    const { text, spoken, signs = [], lines = [], prompt, dealing } = step ?? {};
    const said = [dealing?.sentence, text, spoken, ...signs, ...lines, prompt].join(" ").trim();
    // Begun first, so that the cards glide from where the last step left them.
    if (dealing) this.services.dealer.show({ ...dealing, sentence: said });
    else announce(said);
    if (spoken) this.services.sound.play("card");
    this.set({ step: number, chosen: null });
    if (!lesson) return;
    // A test that is left by a reload begins again, with other hands.
    if (!lesson.is_test || number === 0) this.#markPlace({ lesson: lesson.name, step: number });
  }

  /** @param {TestOutcome} outcome */
  #keep({ commands, score, cost }) {
    const name = this.#asked.name;
    for (const command of commands) this.services.dealer.send(command);
    this.#markPlace({ lesson: name, step: 0, finished: name });
    this.set({ isKept: true });
    announce(`${score}. ${cost}`);
  }

  /**
   * Before Python is up, this waits its turn.
   * @param {{lesson: string, step: number, finished?: string}} place
   */
  #markPlace(place) {
    this.game.send({ type: "lesson", ...place });
  }
}
