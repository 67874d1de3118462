import { announce } from "../../base/speech.js";
import { PRIORITY } from "../../python/analyst.js";
import { Controller } from "../../services/controller.js";

export default class PlayController extends Controller {
  // These ask about the engine's view, which is ahead of the one on show while cards are in the
  // air. So the coach is ready when they land.
  consultation = this.follow(
    "coach.consult",
    () => this.game.view.coach.question && { question: this.game.view.coach.question },
    PRIORITY.advice,
  );
  preparation = this.follow("coach.prepare", () => this.game.view.coach.ahead, PRIORITY.screen);
  /** What the coach last said aloud, and at which moment. */
  #spoken = "";
  /** The chart that the engine has been given for the other players. @type {object | null} */
  #handedIn = null;

  get coaching() {
    const { dealer } = this.services;
    return (!dealer.isBusy && this.consultation.value) || this.view.coach.meanwhile;
  }

  keepUp() {
    super.keepUp();
    this.#handInChart();
    this.#speakForCoach();
  }

  /** An engine that starts again, or opens another game, has the chart prepared anew. */
  #handInChart() {
    const chart = this.preparation.value?.chart;
    if (!chart || chart === this.#handedIn || this.game.view.table.seat_count === 1) return;
    this.#handedIn = chart;
    this.game.ask("use_chart", { chart });
  }

  #speakForCoach() {
    const { spoken } = this.coaching;
    const remark = `${this.view.turn} ${this.view.coach.question?.made.length} ${spoken}`;
    if (!spoken || this.services.dealer.isBusy || remark === this.#spoken) return;
    this.#spoken = remark;
    announce(spoken);
  }

  /** @param {Button} button */
  press(button) {
    const { dealer } = this.services;
    return movesCards(button) ? dealer.play(button.command) : dealer.send(button.command);
  }

  /** @param {number} index among the player's spots */
  chooseSpot(index) {
    const spot = this.view.controls.spots[index];
    if (spot && this.canPress(spot)) this.press(spot);
  }

  /** @param {Button} button */
  canPress(button) {
    // Until Python is up a chip could not be shown, and the bet would not be the one on Deal.
    return !this.services.dealer.showing && (this.game.isReady || movesCards(button));
  }
}

/** @param {Button} button */
const movesCards = ({ command }) =>
  !["chip", "clear", "spot", "hint"].includes(String(command.type));
