import { h } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { countingAddress } from "../../parts/addresses.js";
import { figures } from "../../parts/bars.js";
import { actions, alertLine, button, link, panel, waiting } from "../../parts/controls.js";
import { formField, liveField, liveInput } from "../../parts/forms.js";
import { sheet } from "../../parts/layouts.js";
import { planPlot } from "./plots-view.js";

/** @import PlanController from "./controller.js" */

/** The figures that stay in sight above the bets. */
const IN_SIGHT = ["win", "ruin"];

/** @param {PlanController} screen */
export default function planView(screen) {
  const { outcome, analyst } = screen;
  const [title, form, plan] = [say("plan.title"), screen.form.latest, screen.plan.latest];
  if (!form) return sheet("plan", title, waiting(screen));
  const refusal = screen.table.refusal || screen.plan.refusal;
  const stale = screen.isCurrent ? "" : "stale";
  return sheet(
    "plan",
    title,
    h("p", { class: "quiet lead" }, say("plan.about")),
    h(
      "div",
      { class: "spread" },
      h(
        "div",
        { class: "blocks" },
        wishes(screen, form, refusal),
        (analyst.hasFailed || !(outcome || refusal)) && waiting(screen, say("plan.working")),
        outcome && verdict(outcome, stale),
      ),
      plan && outcome && h("div", { class: "blocks" }, bets(screen, plan, outcome, stale)),
    ),
    outcome && [
      panel(
        say("plan.figures"),
        h("dl", { class: `explained ${stale}` }, outcome.figures.map(explained)),
      ),
      h("div", { class: `plan-plots ${stale}` }, outcome.plots.map(planPlot)),
      check(screen),
    ],
  );
}

/**
 * @param {PlanController} screen
 * @param {PlanForm} form
 * @param {string} refusal
 */
function wishes(screen, { money, table, trip }, refusal) {
  /** @param {Field} field */
  const wish = (field) => hinted(screen.wish(field), field.options.length ? formField : liveField);
  const limit = (/** @type {Field} */ field) => hinted(screen.limit(field), liveField);
  const at = screen.table.latest;
  const system = screen.systemField;
  const systemName = system.options.find(({ value }) => value === system.value)?.label;
  return h(
    "section",
    { class: "panel wishes" },
    money.map(wish),
    at && limit(at.least),
    h(
      "details",
      { class: "folded" },
      h(
        "summary",
        {},
        h("b", {}, say("plan.game")),
        h("small", {}, ` ${[systemName, at?.rules.summary].filter(Boolean).join(" · ")}`),
      ),
      h(
        "div",
        { class: "blocks" },
        hinted(screen.rulesField, rulesBox),
        at?.others.map(limit),
        hinted(system, formField),
        [...table, ...trip].map(wish),
        actions(
          screen.query.has("rules")
            ? link(say("strategy.my_table"), "#/plan")
            : link(say("page.tables"), "#/tables"),
          link(say("count.indices"), countingAddress("indices")),
        ),
      ),
    ),
    alertLine(refusal),
  );
}

/** Rules take seconds to work out, so they wait for Enter. @param {BoundField} field */
function rulesBox(field) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => field.enter(target.value);
  return liveField(field, { inputmode: "text", class: "long", oninput: null, onchange });
}

/**
 * @param {BoundField} field
 * @param {(field: BoundField) => Markup} draw
 */
function hinted(field, draw) {
  return h("div", { class: "hinted" }, draw(field), h("small", {}, say(`plan.hint_${field.name}`)));
}

/**
 * @param {PlanOutcome} outcome
 * @param {string} stale
 */
function verdict({ verdict, is_warning, notes }, stale) {
  return h(
    "section",
    { class: `panel plan-verdict ${is_warning ? "warning" : ""} ${stale}` },
    h("p", { "aria-live": "polite" }, verdict),
    notes.map((note) => h("p", { class: "quiet" }, note)),
  );
}

/**
 * @param {PlanController} screen
 * @param {PlanView} plan
 * @param {PlanOutcome} outcome
 * @param {string} stale
 */
function bets(screen, { columns, rows, about_bets, is_edited, error }, outcome, stale) {
  const inSight = outcome.figures.filter(({ name }) => IN_SIGHT.includes(name));
  const headings = columns.map((name) => h("th", { scope: "col" }, name));
  return panel(
    say("plan.bets"),
    h(
      "div",
      { class: `plan-headline ${outcome.is_warning ? "lost" : "won"}` },
      figures(inSight, `figures ${stale}`),
    ),
    h(
      "table",
      { class: "plan-bets" },
      h("thead", {}, h("tr", {}, headings)),
      rows.map((row) => betRow(screen.bet(row), row)),
    ),
    !rows.some((row) => row.error) && alertLine(error),
    h("p", { class: "quiet" }, about_bets),
    screen.state.isAsking
      ? question(screen)
      : actions(
          button(say("plan.practise"), () => screen.set({ isAsking: true }), {
            class: "button gold",
            "aria-disabled": !screen.isCurrent,
            "data-focus": true,
          }),
          is_edited && button(say("plan.back_to_best"), () => screen.set({ edits: {} })),
        ),
  );
}

/**
 * @param {BoundField} bet
 * @param {PlanRow} row
 */
function betRow(bet, { count, often, edge, best, error }) {
  const input = liveInput(bet, {
    class: "text-box",
    "aria-label": bet.label,
    "aria-invalid": Boolean(error),
  });
  return h(
    "tbody",
    { "data-key": `plan bet ${bet.name}` },
    h(
      "tr",
      {},
      h("th", { scope: "row" }, count),
      h("td", {}, often),
      h("td", {}, edge),
      h("td", { class: best && "edited" }, input, best && h("small", {}, best)),
    ),
    error && h("tr", {}, h("td", { colspan: 4 }, alertLine(error))),
  );
}

/** @param {PlanController} screen */
function question(screen) {
  const text = say("plan.confirm_practise", { balance: screen.view.table.balance });
  return h(
    "div",
    { class: "question", role: "group", "aria-label": text, "data-key": "question practise" },
    h("p", {}, text),
    actions(
      button(say("plan.replace"), () => screen.practise(), { class: "button gold" }),
      button(say("settings.cancel"), () => screen.set({ isAsking: false }), { autofocus: true }),
    ),
  );
}

/** @param {PlanFigure} figure */
function explained({ label, value, about }) {
  return h("div", {}, h("dt", {}, label), h("dd", {}, value), h("dd", { class: "quiet" }, about));
}

/** @param {PlanController} screen */
function check(screen) {
  const { value: shown, refusal, isWorking } = screen.check;
  return panel(
    say("plan.simulation"),
    h("p", { class: "quiet" }, say("plan.about_check")),
    actions(
      button(say(isWorking ? "simulator.stop" : "plan.check"), () => screen.startOrStopCheck(), {
        "aria-disabled": !screen.isCurrent,
      }),
    ),
    isWorking && waiting(screen, say("simulator.running"), shown?.share),
    alertLine(refusal),
    shown && [
      h("p", {}, shown.verdict),
      figures(shown.figures, "amounts"),
      h("p", { class: "quiet" }, shown.basis),
      shown.share < 1 && !isWorking && h("p", { class: "quiet" }, say("simulator.stopped")),
    ],
  );
}
