import { LiveAnswer } from "./live-answer.js";

/** @import { Services } from "./services.js" */
/** @import { Source } from "./live-answer.js" */

/**
 * Owns a screen's state and its work. It lives on while other screens are shown, so the player
 * comes back to the same place, until another game is put in play.
 *
 * State changes only through `set`. What Python must work out is declared with `follow`.
 * @template {object} [State={}]
 */
export class Controller {
  /** A screen that has any gives its first value. */
  state = /** @type {Readonly<State>} */ ({});
  /** Aborted when the player leaves. */
  #visit = new AbortController();
  /** Whatever is entered, kept up and left along with this. @type {Included[]} */
  #parts = [];
  /** What was entered in each field that Python has not answered. @type {Map<string, {value: string}>} */
  #entered = new Map();

  /** @param {Services} services */
  constructor(services) {
    this.services = services;
  }

  /** The game as it is to be shown: while cards are in the air, as it was before them. */
  get view() {
    return this.services.dealer.view;
  }

  get game() {
    return this.services.game;
  }

  get analyst() {
    return this.services.analyst;
  }

  get query() {
    return this.services.address.query;
  }

  /** Where this screen's tab leads while another is open, if there is something to go on with. */
  get resumeAddress() {
    return "";
  }

  /** @param {Partial<State>} changes */
  set(changes) {
    this.state = { ...this.state, ...changes };
    this.services.onChange();
  }

  /** Called on each navigation to this screen, even from itself. */
  enter() {
    this.#visit = new AbortController();
    for (const part of this.#parts) part.enter?.();
  }

  /** Called while on show, after any change and before it is drawn: starts the work now needed. */
  keepUp() {
    for (const part of this.#parts) part.keepUp?.();
  }

  leave() {
    this.#visit.abort();
    for (const part of this.#parts) part.leave();
  }

  /**
   * The answer of one of the analyst's jobs, asked again whenever its question changes.
   * @template {keyof Jobs} Name
   * @param {Name} job
   * @param {() => Jobs[Name]["details"] | null} question null while there is nothing to ask
   * @param {number} [priority]
   * @returns {LiveAnswer<Jobs[Name]["details"], Jobs[Name]["answer"]>}
   */
  follow(job, question, priority) {
    return this.followSource(
      (details, signal, onPart) => this.analyst.ask(job, details, { signal, onPart, priority }),
      question,
    );
  }

  /**
   * The same for any other source, such as the history.
   * @template Question
   * @template {object} Answer
   * @param {Source<Question, Answer>} source
   * @param {() => Question | null} question
   */
  followSource(source, question) {
    const answer = new LiveAnswer(source, this.services.onChange);
    const keepUp = () => {
      const { language, currency } = this.view;
      // So that what a failure cut short is asked again after Retry.
      if (this.analyst.hasFailed) answer.pause();
      else answer.ask(this.game.isReady ? question() : null, this.game.id + language + currency);
    };
    this.#parts.push({ keepUp, leave: () => answer.pause() });
    return answer;
  }

  /**
   * Makes another controller a part of this screen.
   * @template {Included} Other
   * @param {Other} child
   */
  include(child) {
    this.#parts.push(child);
    return child;
  }

  /** For work that ends later: gives a function that says whether this visit still lasts. */
  markVisit() {
    const { signal } = this.#visit;
    return () => !signal.aborted && this.services.address.isCurrent;
  }

  /**
   * Acts after a delay, unless the player has left by then.
   * @param {number} milliseconds
   * @param {() => void} act
   */
  after(milliseconds, act) {
    const isStillHere = this.markVisit();
    setTimeout(() => isStillHere() && act(), milliseconds);
  }

  /** @param {string} address of this same screen */
  amendAddress(address) {
    this.services.address.amend(address);
    this.services.onChange();
  }

  /** @param {string} sentence why something was not done */
  refuse(sentence) {
    this.services.refusal.show(sentence);
  }

  /**
   * A field for a form. It shows what the player entered until `choose` has finished with it.
   * @param {Field} field
   * @param {(value: string) => unknown} choose
   * @returns {BoundField}
   */
  bind(field, choose) {
    /** @param {string} value */
    const enter = async (value) => {
      const entry = { value };
      this.#entered.set(field.name, entry);
      this.services.onChange();
      await choose(value);
      if (this.#entered.get(field.name) === entry) this.#entered.delete(field.name);
      this.services.onChange();
    };
    return { ...field, ...this.#entered.get(field.name), enter };
  }
}

/** @typedef {{enter?: () => void, keepUp?: () => void, leave: () => void}} Included */
