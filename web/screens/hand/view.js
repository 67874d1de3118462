import { h } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { actions, button, link, panel, waiting } from "../../parts/controls.js";
import { sheet } from "../../parts/layouts.js";
import { ruleList } from "../../parts/rules.js";
import { odds, turns, verdict } from "./answer-view.js";
import { keypad, slots, typing } from "./entry-view.js";

/** @import HandController from "./controller.js" */

/** @param {HandController} screen */
export default function handView(screen) {
  const { latest: board, refusal } = screen.board;
  const title = say("hand.title");
  const back =
    screen.services.address.hasEarlier &&
    button(say("hand.back"), () => history.back(), { class: "button go-back" });
  if (refusal) {
    const why = [h("p", { role: "alert" }, refusal), link(say("hand.new_hand"), "#/hand")];
    return sheet("analysis", title, back, panel(say("hand.refused"), why));
  }
  return sheet(
    "analysis",
    title,
    back,
    h("div", { class: "entry" }, slots(screen, board), keypad(screen)),
    board && !screen.analyst.hasFailed ? verdict(screen, board) : waiting(screen),
    h("div", { class: "set-up" }, typing(screen), board && setUp(screen, board)),
    h(
      "div",
      { class: "findings" },
      board?.odds && odds(board.odds),
      board?.has_choice && turns(screen),
    ),
  );
}

/**
 * @param {HandController} screen
 * @param {BoardView} board
 */
function setUp(screen, { is_split, offers_insurance, is_insurance, address, rules, seen }) {
  const { choices, sharer, state } = screen;
  const rows = choices.answer.latest?.rules.filter((row) => row.choices.length);
  /** @type {(label: string, isOn: boolean, edit: BoardEdit) => Markup} */
  const toggle = (label, isOn, edit) =>
    button(label, () => screen.edit(edit), { "aria-pressed": String(isOn) });
  /** @param {{target: HTMLDetailsElement}} event */
  const ontoggle = ({ target }) => screen.set({ isFormOpen: target.open });
  return [
    seen && h("p", { class: "small" }, say("hand.all_seen", { seen })),
    actions(
      toggle(say("hand.from_split"), is_split, { is_split: !is_split }),
      offers_insurance &&
        toggle(say("hand.insurance"), is_insurance, { is_insurance: !is_insurance }),
      button(sharer.labelFor(address), () => sharer.share(address)),
    ),
    h(
      "details",
      { class: "table-rules", open: state.isFormOpen, ontoggle },
      h("summary", {}, h("span", {}, rules.summary), h("b", {}, ` ${say("hand.change_rules")}`)),
      state.isFormOpen &&
        (rows ? ruleList(rows.map((row) => choices.field(row))) : waiting(screen)),
    ),
  ];
}
