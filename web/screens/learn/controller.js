import { PRIORITY } from "../../python/analyst.js";
import { Controller } from "../../services/controller.js";

export default class LearnController extends Controller {
  outline = this.follow(
    "course.outline",
    () => {
      const { lesson, done } = this.view.course;
      return { rules: this.view.rules.words, lesson, done };
    },
    PRIORITY.screen,
  );
  // It is too large to ride along with every view.
  #progress = this.followSource(
    () => this.game.ask("progress", {}),
    () => this.view.revision,
  );
  due = this.follow("train.due", () => {
    const [progress, { accounts }] = [this.#progress.value, this.services];
    return progress && accounts.hasLatest ? { progress, accounts: accounts.text } : null;
  });
}
