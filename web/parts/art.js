// Cuts the sprite into pictures. Shown with <use>, a card is hundreds of elements that the browser
// styles again at every deal; as an image it is styled once.

const SVG = "http://www.w3.org/2000/svg";
const response = await fetch("web/art/cards.svg");
const sprite = new DOMParser().parseFromString(await response.text(), "image/svg+xml");

// A style rule keeps its image parsed for good, where each <img> would parse it anew.
const styles = new CSSStyleSheet();
document.adoptedStyleSheets = [styles];
const known = new Set();

/**
 * The classes that give an element a picture such as `card-KS` or `chip-25`.
 * @param {string} id
 */
export function picture(id) {
  if (!known.has(id)) {
    known.add(id);
    const url = `data:image/svg+xml,${encodeURIComponent(cutOut(id))}`;
    styles.insertRule(`.${id} { background-image: url("${url}") }`);
  }
  return `art ${id}`;
}

/** @param {string} id */
function cutOut(id) {
  const symbol = /** @type {Element} */ (sprite.getElementById(id));
  const parts = new Set([symbol]);
  for (const part of parts) {
    for (const use of [part, ...part.querySelectorAll("use")]) {
      const used = sprite.getElementById(use.getAttribute("href")?.slice(1) ?? "");
      if (used) parts.add(used);
    }
  }
  parts.delete(symbol);
  const defs = [...parts].map((part) => part.outerHTML).join("");
  const box = symbol.getAttribute("viewBox");
  return `<svg xmlns="${SVG}" viewBox="${box}"><defs>${defs}</defs>${symbol.innerHTML}</svg>`;
}
