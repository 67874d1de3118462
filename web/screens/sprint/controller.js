// Hands are fetched well ahead, with their verdicts, so the next is there the instant one is answered.
import { announce } from "../../base/speech.js";
import { say } from "../../base/words.js";
import { Controller } from "../../services/controller.js";
import { followResults, keepRun } from "../../services/results.js";
import { newSeed } from "../../services/seed.js";

/**
 * @typedef {object} Supply the hands for one sprint
 * @property {string} table the game, language, currency and rules that they are for
 * @property {number} seed
 * @property {Question[]} questions
 * @property {{seconds: number, most_misses: number} | null} limits
 *
 * @typedef {object} Run
 * @property {string} kind under which its result is kept
 * @property {DrillAnswer[]} answers
 * @property {{name: string, chosen: DrillAnswer}[]} misses
 * @property {number | null} endsAt by `performance.now()`; null with no clock
 * @property {RunScore | null} score once it has ended
 * @property {"time" | "misses" | "early" | null} ending
 *
 * @typedef {{supply: Supply, run: Run | null, secondsLeft: number}} SprintState
 */

const HANDS_AHEAD = 15;

/** @type {(table: string) => Supply} */
const newSupply = (table) => ({
  table,
  seed: newSeed(),
  questions: [],
  limits: null,
});

/** @extends {Controller<SprintState>} */
export default class SprintController extends Controller {
  /** @type {SprintState} */
  state = { supply: newSupply(""), run: null, secondsLeft: 0 };
  kept = followResults(this, () => (this.running ? null : this.#kind));
  more = this.followSource(
    (/** @type {{seed: number, asked: string[]}} */ details, signal) => {
      const { rules, bet } = this.view;
      const table = { rules: rules.words, bet, accounts: this.services.accounts.text };
      return this.analyst.ask("sprint.more", { ...details, ...table }, { signal });
    },
    () => {
      const { seed, questions } = this.state.supply;
      const isShort = questions.length < this.answered + HANDS_AHEAD;
      return isShort ? { seed, asked: questions.map(({ name }) => name) } : null;
    },
  );

  get isTimed() {
    return !this.query.has("untimed");
  }

  /** The run, while it lasts. */
  get running() {
    const { run } = this.state;
    return run?.ending ? null : run;
  }

  get answered() {
    return this.running?.answers.length ?? 0;
  }

  /** @returns {Question | undefined} */
  get question() {
    return this.state.supply.questions[this.answered];
  }

  get #kind() {
    return this.isTimed ? "sprint" : "sprint_untimed";
  }

  enter() {
    super.enter();
    if (this.state.run?.kind !== this.#kind) this.set({ run: null });
  }

  keepUp() {
    const table = this.game.id + this.view.language + this.view.currency + this.view.rules.words;
    if (table !== this.state.supply.table) this.set({ supply: newSupply(table), run: null });
    super.keepUp();
    if (!this.more.value) return;
    const { questions, ...limits } = this.more.value;
    const { supply } = this.state;
    const wasWaiting = this.running && !this.question;
    this.set({ supply: { ...supply, limits, questions: [...supply.questions, ...questions] } });
    if (wasWaiting) this.#pose();
  }

  /** The clock cannot be stopped by looking elsewhere. */
  leave() {
    this.finish("early");
    super.leave();
  }

  start() {
    const { limits } = this.state.supply;
    if (!limits) return;
    const endsAt = this.isTimed ? performance.now() + 1000 * limits.seconds : null;
    this.set({
      run: { kind: this.#kind, answers: [], misses: [], score: null, endsAt, ending: null },
    });
    this.#pose();
    if (endsAt) this.#tick(endsAt);
  }

  /** @param {DrillAnswer} chosen */
  choose(chosen) {
    const { running: run, question } = this;
    const most = this.state.supply.limits?.most_misses ?? 0;
    if (!run || !question) return;
    if (run.endsAt && performance.now() >= run.endsAt) return this.finish("time");
    this.services.dealer.send(chosen.command);
    const answers = [...run.answers, chosen];
    if (!chosen.remark?.is_mistake) {
      this.set({ run: { ...run, answers } });
      this.services.sound.play("card");
      return this.#pose(say("sprint.was_right"));
    }
    const misses = [...run.misses, { name: question.name, chosen }];
    this.set({ run: { ...run, answers, misses } });
    this.services.sound.play("lost");
    if (misses.length === most) this.finish("misses");
    else this.#pose(say("sprint.was_missed", { misses: misses.length, most }));
  }

  /** @param {NonNullable<Run["ending"]>} ending */
  async finish(ending) {
    if (!this.running) return;
    const run = { ...this.running, ending };
    this.set({ run, supply: newSupply(this.state.supply.table) });
    const score = await keepRun(this, run.kind, run.answers);
    if (!score || run !== this.state.run) return;
    this.set({ run: { ...run, score } });
    announce(`${say(`sprint.ended_${ending}`)}. ${score.text}`);
  }

  /** @param {string} [verdict] on the last hand */
  #pose(verdict = "") {
    announce(`${verdict} ${this.question?.name ?? ""}`.trim());
  }

  /**
   * It reads the clock each time, since timers run late in a hidden tab.
   * @param {number} endsAt
   */
  #tick(endsAt) {
    if (this.running?.endsAt !== endsAt) return;
    const left = endsAt - performance.now();
    if (left <= 0) return this.finish("time");
    this.set({ secondsLeft: Math.ceil(left / 1000) });
    this.after(left % 1000 || 1000, () => this.#tick(endsAt));
  }
}
