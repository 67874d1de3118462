// The rules as they are printed on the felt.
import { h } from "../base/dom.js";

/** The most characters that fit along an arc. */
const LONGEST_ON_AN_ARC = 56;

/**
 * In arcs and in straight lines: the stylesheet shows the arcs where they are large enough to read.
 * @param {string[]} lines
 */
export function lettering(lines) {
  const [title = "", ...rest] = lines;
  const phrases = rest.flatMap((line) => line.split(" · "));
  return h(
    "div",
    { class: "lettering", role: "img", "aria-label": lines.join(". ") },
    lines.every((line) => line.length <= LONGEST_ON_AN_ARC) && arcs(lines),
    h(
      "p",
      {},
      h("b", {}, title),
      phrases.map((phrase) => h("span", {}, phrase)),
    ),
  );
}

/** @param {string[]} lines */
function arcs(lines) {
  return h(
    "svg",
    { viewBox: "0 0 600 150" },
    h("path", { class: "band", d: "M8 22Q300 122 592 22M-4 56Q300 160 604 56" }),
    lines.map((line, row) => [
      h("path", { id: `arc${row}`, d: `M0 ${[2, 44, 86][row]}q300 104 600 0` }),
      h(
        "text",
        { class: `line${row}` },
        h("textPath", { href: `#arc${row}`, startOffset: "50%" }, line),
      ),
    ]),
  );
}
