import { h } from "../base/dom.js";

/** @typedef {{href: string, title: string, about: string}} Tile */

/**
 * Links to other screens, each with a line about it.
 * @param {Tile[]} links
 */
export function tiles(links) {
  return h(
    "div",
    { class: "presets" },
    links.map(({ href, title, about }) =>
      h("a", { href }, h("b", {}, title), h("span", {}, ` ${about}`)),
    ),
  );
}
