import { say } from "../../base/words.js";
import { PRIORITY } from "../../python/analyst.js";
import { Controller } from "../../services/controller.js";
import { chosenPace, PACES } from "../../services/paces.js";

export default class TrainController extends Controller {
  // It is too large to ride along with every view.
  progress = this.followSource(
    () => this.game.ask("progress", {}),
    () => this.view.revision,
  );
  overview = this.follow("train.overview", () => this.#learner);
  indices = this.follow("train.index_list", () => this.#learner, PRIORITY.screen);

  get #learner() {
    const progress = this.progress.value;
    const { rules, method } = this.view;
    const accounts = this.services.accounts.text;
    return progress && { rules: rules.words, method, progress, accounts };
  }

  get paceField() {
    const { flashPace } = this.services;
    const options = Object.keys(PACES).map((value) => ({
      value,
      label: say(`train.pace_${value}`),
    }));
    const field = { name: "pace", label: say("train.pace"), value: chosenPace(flashPace), options };
    return this.bind(field, (value) => flashPace.set(value));
  }
}
