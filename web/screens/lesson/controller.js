import { Controller } from "../../services/controller.js";

export default class LessonController extends Controller {
  lesson = this.follow("count.lesson", () => ({
    rules: this.view.rules.words,
    method: this.view.method,
  }));
}
