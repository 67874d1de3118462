// The list of past rounds, and the history's export.
import { download } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { datedName } from "../../game/export.js";
import { roundAddress } from "../../parts/addresses.js";
import { PRIORITY } from "../../python/analyst.js";
import { Controller } from "../../services/controller.js";

const PAGE_LENGTH = 10;
const EXPORT_BATCH = 500;

/**
 * @typedef {object} State
 * @property {number} page counted back from the newest rounds
 * @property {number | null} exported the share of a file that is written, while one is
 */

/** @extends {Controller<State>} */
export class HistoryController extends Controller {
  /** @type {Readonly<State>} */
  state = { page: 0, exported: null };
  listing = this.followSource(
    async (/** @type {number} */ last, signal) => {
      const after = Math.max(0, last - PAGE_LENGTH);
      const stored = await this.game.history(after, last - after).catch(() => []);
      const lines = stored.filter((line) => JSON.parse(line).id <= last);
      return this.analyst.ask("rounds.listing", { lines }, { signal });
    },
    () => this.view.rounds - this.state.page * PAGE_LENGTH || null,
  );

  /** @param {number} page */
  hasPage(page) {
    return page >= 0 && page * PAGE_LENGTH < this.view.rounds;
  }

  get jumpField() {
    const field = { name: "round", label: say("review.go_to"), value: "", options: [] };
    return this.bind(field, (typed) => typed.trim() && location.assign(roundAddress(typed)));
  }

  exportLines() {
    return this.#export("history.jsonl", async (lines) => `${lines.join("\n")}\n`);
  }

  exportSpreadsheet() {
    return this.#export("history.csv", async (lines, has_header) => {
      const options = { priority: PRIORITY.screen };
      const sheet = await this.analyst.ask("rounds.spreadsheet", { lines, has_header }, options);
      return sheet && "text" in sheet ? sheet.text : null;
    });
  }

  /**
   * Hands over the whole history, or nothing.
   * @param {string} ending of the file's name
   * @param {(lines: string[], isFirst: boolean) => Promise<string | null>} write
   */
  async #export(ending, write) {
    this.set({ exported: 0 });
    const lines = await this.game.history(0).catch(() => null);
    const parts = [];
    for (let at = 0; lines && at < lines.length; at += EXPORT_BATCH) {
      this.set({ exported: at / lines.length });
      parts.push(await write(lines.slice(at, at + EXPORT_BATCH), at === 0));
    }
    this.set({ exported: null });
    if (lines && parts.every((part) => part !== null)) download(datedName(ending), parts);
    else this.refuse(say("settings.cannot_export"));
  }
}
