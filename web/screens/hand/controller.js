// The analysis board. The address says all that is on it, and Python says what a tap makes of that.
import { announce } from "../../base/speech.js";
import { PRIORITY } from "../../python/analyst.js";
import { Controller } from "../../services/controller.js";
import { LinkSharer } from "../../services/link-sharer.js";
import { TableChoices } from "../../services/table-choices.js";

/** @typedef {BoardView["next"]} Slot */

/**
 * @typedef {object} State
 * @property {Slot | null} slot where the player chose to put cards
 * @property {number} edits how many are waiting for Python
 * @property {boolean} isFormOpen
 */

/** They may take seconds, which the form for rules must not wait for. */
const TURNS_PRIORITY = PRIORITY.screen - 0.1;

/** @extends {Controller<State>} */
export default class HandController extends Controller {
  /** @type {Readonly<State>} */
  state = { slot: null, edits: 0, isFormOpen: false };
  board = this.follow("board.show", () => ({ asked: this.#asked }), PRIORITY.waiting);
  turns = this.follow(
    "board.turns",
    () => {
      // It must never stand between a tap and its answer.
      const isWanted = this.board.value?.has_choice && !this.state.edits;
      return isWanted ? { asked: this.#asked, method: this.view.method } : null;
    },
    TURNS_PRIORITY,
  );
  choices = this.include(
    new TableChoices(this.services, {
      question: () => {
        const rules = this.query.get("rules") || this.view.rules.words;
        return this.state.isFormOpen ? { ...this.view.tables, rules } : null;
      },
      apply: ({ words, rule, value }) =>
        this.edit(words ? { rules: String(words) } : { rule: [String(rule), String(value)] }),
    }),
  );
  sharer = this.include(new LinkSharer(this.services));
  #lastEdit = Promise.resolve(false);
  #spoken = "";

  enter() {
    super.enter();
    // Another verdict's link must not open on the hand before.
    this.board.latest = null;
    this.board.ask(null, "");
    this.set({ slot: null });
  }

  keepUp() {
    super.keepUp();
    const news = this.board.value?.spoken;
    if (!news || news === this.#spoken) return;
    this.#spoken = news;
    announce(news);
  }

  /** Where the next card goes. */
  get slot() {
    return this.state.slot ?? this.board.latest?.next ?? "hand";
  }

  /** @param {Slot} slot */
  choose(slot) {
    this.set({ slot: slot === "seen" && this.slot === "seen" ? null : slot });
  }

  /** @param {string} rank */
  add(rank) {
    this.edit({ add: rank, slot: this.#takeSlot() });
  }

  takeBack() {
    this.edit({ take_back: true, slot: this.#takeSlot() });
  }

  newHand() {
    this.set({ slot: null });
    this.edit({ new_hand: true });
  }

  /**
   * Says whether the text was taken.
   * @param {string} text
   */
  type(text) {
    if (this.slot === "seen") return this.edit({ add: text, slot: "seen" });
    this.set({ slot: null });
    return this.edit({ typed: text });
  }

  /**
   * Each edit builds on the one before, however fast they come. Says whether it was made.
   * @param {BoardEdit} edit
   */
  edit(edit) {
    const isStillHere = this.markVisit();
    const { refusal } = this.services;
    refusal.clearIfSeen();
    this.#lastEdit = this.#lastEdit.then(async () => {
      const details = { asked: this.#asked, edit };
      // Ahead of the board before it, which may still be waiting for a chart.
      const options = { priority: PRIORITY.advice };
      const answer = isStillHere() && (await this.analyst.ask("board.change", details, options));
      const outcome = isStillHere() && answer;
      const isMade = outcome && "address" in outcome;
      if (isMade) this.services.address.amend(outcome.address);
      else if (outcome) refusal.show(outcome.refusal.sentence);
      this.set({ edits: this.state.edits - 1 });
      return Boolean(isMade);
    });
    this.set({ edits: this.state.edits + 1 });
    return this.#lastEdit;
  }

  /** Seen cards come many in a row. Any other choice of slot holds for one tap. */
  #takeSlot() {
    const { slot } = this.state;
    if (slot && slot !== "seen") this.set({ slot: null });
    return slot;
  }

  /** @returns {BoardQuestion} */
  get #asked() {
    const { rules, bet } = this.view;
    return { query: Object.fromEntries(this.query), rules: rules.words, bet };
  }
}
