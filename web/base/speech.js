const SENTENCES_KEPT = 40;

/**
 * Tells screen readers a sentence, once.
 * @param {string} sentence
 */
export function announce(sentence) {
  const log = document.getElementById("spoken");
  if (!sentence || !log) return;
  log.append(Object.assign(document.createElement("p"), { textContent: sentence }));
  if (log.children.length > SENTENCES_KEPT) log.firstChild?.remove();
}
