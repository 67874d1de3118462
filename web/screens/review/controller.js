import { say } from "../../base/words.js";
import { Controller } from "../../services/controller.js";
import { HistoryController } from "./history-controller.js";

const PERIODS = ["today", "all"];

/** @typedef {{period: string}} State */

/** @extends {Controller<State>} */
export default class ReviewController extends Controller {
  /** @type {Readonly<State>} */
  state = { period: "today" };
  account = this.follow("review.show", () => {
    const { isCurrent, text } = this.services.accounts;
    return isCurrent ? { accounts: text, period: this.state.period, today: this.view.day } : null;
  });
  history = this.include(new HistoryController(this.services));

  enter() {
    super.enter();
    this.services.accounts.retryIfUnread();
    const period = this.query.get("period") ?? "";
    if (PERIODS.includes(period)) this.set({ period });
  }

  get periodField() {
    const options = PERIODS.map((value) => ({ value, label: say(`review.${value}`) }));
    const field = {
      name: "period",
      label: say("review.period"),
      value: this.state.period,
      options,
    };
    return this.bind(field, (period) => {
      this.set({ period });
      this.amendAddress(`#/review?period=${period}`);
    });
  }
}
