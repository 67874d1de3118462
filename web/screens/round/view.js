import { h } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { practiceAddress } from "../../parts/addresses.js";
import { dealerEnds, oddsInFull, remarkLine, sidePanels } from "../../parts/coach.js";
import { control, link, panel, waiting } from "../../parts/controls.js";
import { felt } from "../../parts/felt.js";
import { sheet, table } from "../../parts/layouts.js";

/** @import RoundController from "./controller.js" */

/** @param {RoundController} screen */
export default function roundView(screen) {
  const { value: round, refusal } = screen.round;
  if (!round) {
    const why = [h("p", { role: "alert" }, refusal), link(say("review.back"), "#/review")];
    return sheet(
      "round",
      say("page.review"),
      refusal ? panel(say("review.history"), why) : waiting(screen),
    );
  }
  const { number, at } = screen;
  const { scene, decision } = round.steps[at];
  const { odds, topic = "" } = decision ?? {};
  const note = say("review.step", { number, step: at + 1, steps: round.steps.length });
  const practise = () => location.assign(practiceAddress({ topic, round: number, step: at }));
  const onward = say(at === round.steps.length - 1 ? "review.done" : "review.next");
  return table({
    name: "round",
    title: say("review.round", { number }),
    turn: String(number),
    felt: felt({ ...scene, note }, round.felt, dealerEnds(odds?.dealer ?? [])),
    message: odds && remarkLine(odds.remark),
    upper: decision && moves(decision),
    lower: [
      control(
        { name: "back", key: "B", legal: true },
        () => screen.move(-1),
        {},
        say("review.back"),
      ),
      control(
        { name: "practise", key: "P", legal: Boolean(odds) },
        practise,
        {},
        say("review.practise"),
      ),
      control({ name: "go", key: "Space", legal: true }, () => screen.move(1), {}, onward),
    ],
    aside: sidePanels(
      odds ? oddsInFull(odds) : h("p", { class: "quiet" }, note),
      odds?.dealer ?? [],
    ),
  });
}

/** @param {PastDecision} decision */
function moves({ moves, odds, chosen }) {
  /** @param {Option} move */
  const valued = ({ value, label }) =>
    h(
      "li",
      { "data-advised": value === odds.move },
      h("b", {}, label),
      ` ${odds.values.find((bar) => bar.name === value)?.text ?? ""}`,
      value === chosen && h("i", {}, ` ${say("review.played")}`),
    );
  return h("ul", { class: "moves" }, moves.map(valued));
}
