import { Controller } from "../../services/controller.js";

export default class LessonController extends Controller {
  tags = this.follow("count.lesson", () => ({}));
}
