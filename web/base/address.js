/** What a chat app may take into a link from the sentence, the quotes or the markup around it. */
const STRAY_ENDING = /(?:[.,;:!?)\]*_~']|%20|%22|%3E|%60)+$/i;

/** The address after the `#`, as the page last read it: a path, and its query. */
export class Address {
  hash = "";
  path = "";
  query = new URLSearchParams();
  /** Whether the player came here from elsewhere in the page, so that Back stays within it. */
  hasEarlier = false;
  #isFirst = true;

  /** Call on each navigation. */
  read() {
    this.hasEarlier = !this.#isFirst;
    this.#isFirst = false;
    this.#parse();
  }

  #parse() {
    this.hash = location.hash;
    const meant = this.hash.replace(STRAY_ENDING, "").replaceAll("&amp;", "&");
    const [path, query] = meant.replace(/^#\/?/, "").split("?");
    this.path = path.replace(/\/$/, "").toLowerCase();
    this.query = new URLSearchParams(query);
  }

  /** False once the player has gone elsewhere, which the browser announces only a moment later. */
  get isCurrent() {
    return this.hash === location.hash;
  }

  /**
   * Changes the address at once, with no navigation and no new entry in the browser's history.
   * @param {string} hash
   */
  amend(hash) {
    if (!this.isCurrent) return;
    history.replaceState(null, "", hash);
    this.#parse();
  }
}
