import { say } from "../../base/words.js";
import { PRIORITY } from "../../python/analyst.js";
import { Controller } from "../../services/controller.js";

const PACES = ["slow", "steady", "casino", "fast"];

export default class TrainController extends Controller {
  // It is too large to ride along with every view.
  progress = this.followSource(
    () => this.game.ask("progress", {}),
    () => this.view.revision,
  );
  overview = this.follow("train.overview", () => {
    const progress = this.progress.value;
    return (
      progress && { rules: this.view.rules.words, progress, accounts: this.services.accounts.text }
    );
  });
  indices = this.follow(
    "train.index_list",
    () => this.progress.value && { rules: this.view.rules.words, progress: this.progress.value },
    PRIORITY.screen,
  );

  get paceField() {
    const { flashPace } = this.services;
    const options = PACES.map((value) => ({ value, label: say(`train.pace_${value}`) }));
    const field = {
      name: "pace",
      label: say("train.pace"),
      value: flashPace.value || "steady",
      options,
    };
    return this.bind(field, (value) => flashPace.set(value));
  }
}
