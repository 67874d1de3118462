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
    const [path, query] = this.hash.replace(/^#\/?/, "").split("?");
    this.path = path;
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
