import { h } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { button, link, panel } from "../../parts/controls.js";
import { sheet } from "../../parts/layouts.js";

/** @import { Controller } from "../../services/controller.js" */

const MOVES = ["hit", "stand", "double", "split", "surrender"];

/** @param {Controller} screen */
export default function helpView({ view }) {
  /** @param {string} topic */
  const paragraph = (topic) => panel(say(`help.${topic}_title`), h("p", {}, say(`help.${topic}`)));
  const moves = MOVES.map((move) => [
    h("dt", {}, say(`table.${move}`), h("kbd", {}, view.buttons[move].key)),
    h("dd", {}, say(`help.${move}`)),
  ]);
  return sheet(
    "help",
    say("page.help"),
    link(say("help.course"), "#/learn"),
    ["aim", "round"].map(paragraph),
    panel(say("help.moves_title"), h("dl", { class: "terms" }, moves)),
    ["pay", "insurance", "even_money"].map(paragraph),
    panel(
      say("help.table_title"),
      h("p", {}, say("help.table", { rules: view.rules.summary })),
      link(say("page.tables"), "#/tables"),
    ),
    paragraph("duel"),
    h("div", { class: "with-keys" }, paragraph("keys")),
    button(say("help.to_table"), () => location.assign("#/play"), { class: "button gold" }),
  );
}
