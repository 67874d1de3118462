// What can be worked out again, such as charts and accounts. So its failures are passed over.
// Every key begins with the release's edition, so that no other code's results are ever read.
import { keysUnder, result } from "./database.js";

/** @import { Database } from "./database.js" */

export class Cache {
  #database;

  /** @param {Database} database */
  constructor(database) {
    this.#database = database;
  }

  /**
   * @param {string} group
   * @returns {Promise<Record<string, string>>} texts by their names
   */
  async readGroup(group) {
    const range = keysUnder([RELEASE.edition, group]);
    const all = await this.#database
      .transact(["cache"], "readonly", (cache) => result(cache.getAll(range)))
      .catch(() => []);
    return Object.fromEntries(all.map(({ name, text }) => [name, text]));
  }

  /**
   * @param {string} group
   * @param {string} name
   * @param {string} text
   */
  write(group, name, text) {
    return this.#change((cache) => cache.put({ name, text }, [RELEASE.edition, group, name]));
  }

  /** @param {string} group */
  deleteGroup(group) {
    return this.#change((cache) => cache.delete(keysUnder([RELEASE.edition, group])));
  }

  deleteOtherEditions() {
    return this.#change((cache) => {
      cache.delete(IDBKeyRange.upperBound([RELEASE.edition]));
      cache.delete(IDBKeyRange.lowerBound([RELEASE.edition, []]));
    });
  }

  /** @param {(cache: IDBObjectStore) => unknown} work */
  async #change(work) {
    await this.#database.transact(["cache"], "readwrite", work).catch(() => {});
  }
}
