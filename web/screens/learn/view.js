import { say } from "../../base/words.js";
import { sheet } from "../../parts/layouts.js";
import { moreToLearn } from "./tiles-view.js";

export default function learnView() {
  return sheet("learn", say("page.learn"), moreToLearn());
}
