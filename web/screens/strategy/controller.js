// The chart and the house edge, for this table or for the rules in the address.
import { announce } from "../../base/speech.js";
import { say } from "../../base/words.js";
import { strategyAddress } from "../../parts/addresses.js";
import { PRIORITY } from "../../python/analyst.js";
import { Controller } from "../../services/controller.js";
import { SimulatorController } from "./simulator-controller.js";

/**
 * @typedef {object} State
 * @property {ChartCell | null} opened
 * @property {RulesView | null} changedForm from the last change, which comes before its chart does
 * @property {string} copiedRules
 */

/** @extends {Controller<State>} */
export default class StrategyController extends Controller {
  /** @type {Readonly<State>} */
  state = { opened: null, changedForm: null, copiedRules: "" };
  chart = this.follow(
    "strategy.show",
    () => ({ rules: this.#askedRules, bet: this.view.bet }),
    PRIORITY.screen,
  );
  cell = this.follow("strategy.cell", () => {
    const [{ opened }, { form }] = [this.state, this];
    return opened && form && { rules: form.words, topic: opened.topic, bet: this.view.bet };
  });
  simulator = this.include(new SimulatorController(this.services, this));
  #lastChange = Promise.resolve();

  /** The form for the rules that are asked about, or for those before until it has come. */
  get form() {
    const { changedForm } = this.state;
    const isChanged =
      changedForm && strategyAddress(changedForm.words) === this.services.address.hash;
    return isChanged ? changedForm : (this.chart.latest?.rules ?? null);
  }

  /** @param {ChartCell | null} cell the open one closes */
  toggle(cell) {
    this.set({ opened: cell?.topic === this.state.opened?.topic ? null : cell });
  }

  /** @param {string} rules */
  choosePreset(rules) {
    return this.#changeRules({ rules });
  }

  /** @param {Field} field */
  ruleField(field) {
    return this.bind(field, (value) => this.#changeRules({ rule: field.name, value }, field.label));
  }

  /**
   * A tap on a button also ends the typing in a box, so what the button does must wait for that
   * change. Says whether the player is still here.
   */
  async changesAnswered() {
    const isStillHere = this.markVisit();
    await this.#lastChange;
    return isStillHere();
  }

  async copyLink() {
    if (!(await this.changesAnswered()) || !this.form) return;
    const rules = this.form.words;
    // The address bar has the link too, for where the clipboard is refused.
    this.amendAddress(strategyAddress(rules));
    try {
      await navigator.clipboard.writeText(location.href);
    } catch {
      return this.refuse(say("strategy.cannot_copy"));
    }
    this.set({ copiedRules: rules });
    announce(say("strategy.copied"));
  }

  get #askedRules() {
    return this.query.get("rules") ?? this.view.rules.words;
  }

  /**
   * Each change builds on the one before. One that is answered after the player has left is dropped.
   * @param {Partial<Jobs["strategy.form"]["details"]>} change
   * @param {string} [field]
   */
  #changeRules(change, field) {
    const isStillHere = this.markVisit();
    const { refusal } = this.services;
    refusal.clearIfSeen();
    this.#lastChange = this.#lastChange.then(async () => {
      const form = await this.analyst.ask("strategy.form", { rules: this.#askedRules, ...change });
      if (!form || !isStillHere()) return;
      if ("refusal" in form) return refusal.show(form.refusal.sentence, field);
      this.set({ changedForm: form });
      this.amendAddress(strategyAddress(form.words));
    });
    return this.#lastChange;
  }
}
