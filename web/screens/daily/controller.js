// The attempt lives in the save, answer by answer, so this screen keeps nothing that a reload loses.
import { announce } from "../../base/speech.js";
import { say } from "../../base/words.js";
import { dailyAddress } from "../../parts/addresses.js";
import { Controller } from "../../services/controller.js";
import { linkTo, share } from "../../services/share.js";

/** @import { LiveAnswer } from "../../services/live-answer.js" */
/** @import { ShareOutcome } from "../../services/share.js" */
/**
 * @typedef {object} DailyState
 * @property {string | null} month in the calendar, if it is not the day's own
 * @property {ShareOutcome | null} shared
 */

/** @extends {Controller<DailyState>} */
export default class DailyController extends Controller {
  /** @type {DailyState} */
  state = { month: null, shared: null };
  #isSending = false;
  /** The hand or the score that was last announced. */
  #said = "";

  challenge = this.followSource(
    async (/** @type {{day: string, month: string | null}} */ { day, month }, signal) => {
      const kept = await this.game.ask("daily", {});
      return kept && this.analyst.ask("daily.show", { kept, day, month }, { signal });
    },
    () => {
      const { day: today, revision } = this.view;
      return { day: this.#day, month: this.state.month, today, revision };
    },
  );

  /** @type {LiveAnswer<string, Explained>} */
  explained = this.followSource(
    async (/** @type {string} */ day, signal, onPart) => {
      const kept = await this.game.ask("daily", {});
      return kept && this.analyst.ask("daily.explain", { kept, day }, { signal, onPart });
    },
    () => (this.shown?.result ? this.shown.day : null),
  );

  /** Between an answer and the next hand, the last hand stays on the felt. */
  get shown() {
    const { value, latest } = this.challenge;
    return value ?? (latest?.day === this.#day ? latest : null);
  }

  get sharedText() {
    const { shown } = this;
    return shown?.result ? `${shown.result.shared}\n${linkTo(dailyAddress(shown.day))}` : "";
  }

  get #day() {
    return this.query.get("day") || this.view.day;
  }

  enter() {
    super.enter();
    this.#said = "";
    // The game may have been replaced since.
    this.challenge.latest = null;
    this.set({ month: null, shared: null });
  }

  keepUp() {
    super.keepUp();
    const { day = "", hand, result } = this.challenge.value ?? {};
    // With its date in the address, an attempt outlasts midnight, even through a reload.
    if (hand && !this.query.get("day")) this.amendAddress(dailyAddress(day));
    const sentence = hand ? `${hand.prompt} ${hand.name}` : result?.score;
    if (!sentence || sentence === this.#said) return;
    this.#said = sentence;
    announce(sentence);
    if (hand) this.services.sound.play("card");
  }

  /** @param {Command} command from the hand or the Start button that is on show */
  async send(command) {
    if (this.#isSending || !this.challenge.value) return;
    this.#isSending = true;
    await this.services.dealer.send(command);
    this.#isSending = false;
  }

  async share() {
    const shared = await share(this.sharedText);
    if (shared === "copied") announce(say("daily.copied"));
    this.set({ shared });
  }
}
