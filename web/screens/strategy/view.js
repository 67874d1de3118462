import { h } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { valueBars } from "../../parts/bars.js";
import { chartGrid, legend } from "../../parts/chart.js";
import { actions, button, closeButton, panel, waiting } from "../../parts/controls.js";
import { rulesForm } from "../../parts/forms.js";
import { sheet } from "../../parts/layouts.js";
import { simulatorView } from "./simulator-view.js";

/** @import StrategyController from "./controller.js" */

/** @param {StrategyController} screen */
export default function strategyView(screen) {
  const { form, chart } = screen;
  const { opened, copiedRules } = screen.state;
  const [title, shown] = [say("page.strategy"), chart.latest];
  const toMyTable = button(say("strategy.my_table"), () => location.assign("#/strategy"));
  if (chart.refusal) {
    const why = h("p", { role: "alert" }, chart.refusal);
    return sheet("strategy", title, panel(say("strategy.chart"), why, toMyTable));
  }
  const computing = waiting(screen, say("strategy.computing"), shown?.share);
  if (!shown || !form) return sheet("strategy", title, computing);
  return sheet(
    "strategy",
    title,
    panel(
      say("strategy.edge"),
      h("dl", { class: "edges" }, shown.edges.map(edge)),
      (chart.isWorking || screen.analyst.hasFailed) && computing,
      h("p", { class: "quiet words" }, shown.rules.words),
      h(
        "details",
        {},
        h("summary", { class: "button" }, say("strategy.other_rules")),
        h("fieldset", { "aria-label": say("strategy.other_rules") }, rulesForm(form, screen)),
      ),
      form.words !== screen.view.rules.words && toMyTable,
    ),
    panel(
      say("strategy.chart"),
      h("p", { class: "quiet about" }, say("strategy.about")),
      chartGrid(shown.chart, (cell) => screen.toggle(cell), opened?.topic),
      legend(shown.legend),
      actions(
        button(say("strategy.print"), print),
        button(say(copiedRules === form.words ? "strategy.copied" : "strategy.copy"), () =>
          screen.copyLink(),
        ),
      ),
      h("div", { class: "opened", "aria-live": "polite" }, opened && cellValues(screen, opened)),
    ),
    simulatorView(screen.simulator),
  );
}

/** @param {Edge} edge */
function edge({ label, percent, money }) {
  return h(
    "div",
    {},
    h("dt", {}, label),
    h("dd", {}, h("b", {}, percent), h("span", {}, ` ${money}`)),
  );
}

/**
 * @param {StrategyController} screen
 * @param {ChartCell} cell
 */
function cellValues(screen, { name }) {
  const shown = screen.cell.value;
  return h(
    "div",
    {},
    h("h3", {}, name),
    closeButton(() => screen.toggle(null)),
    shown ? [valueBars(shown.values), h("p", { class: "small" }, shown.caption)] : waiting(screen),
  );
}
