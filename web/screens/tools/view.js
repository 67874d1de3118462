import { say } from "../../base/words.js";
import { sheet } from "../../parts/layouts.js";
import { tiles } from "../../parts/tiles.js";

/** Each has `NAME` and `about_NAME` in the catalogue `tools`. */
const TOOLS = [
  { name: "hand", href: "#/hand" },
  { name: "strategy", href: "#/strategy" },
  { name: "card", href: "#/card" },
  { name: "bankroll", href: "#/bankroll" },
  { name: "counting", href: "#/counting" },
  { name: "plan", href: "#/plan" },
];

export default function toolsView() {
  const links = TOOLS.map(({ name, href }) => ({
    href,
    title: say(`tools.${name}`),
    about: say(`tools.about_${name}`),
  }));
  return sheet("tools", say("page.tools"), tiles(links));
}
