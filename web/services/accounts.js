import { PRIORITY } from "../python/analyst.js";

/** @import { Services } from "./services.js" */

const BATCH = 100;
const CACHE = "accounts";

/** Keeps the history's running sums up to date, so that Review opens at once however long it is. */
export class Accounts {
  /** Whether the last reading of the history failed, so that the sums may lack rounds. */
  isUnread = false;
  /** @type {(CaughtUp & {gameId: string}) | null} */
  #sums = null;
  /** The goal that the sums were last brought up to. */
  #reached = "";
  #isWorking = false;
  #services;

  /** @param {Services} services */
  constructor(services) {
    this.#services = services;
  }

  /** The sums, as jobs take them. */
  get text() {
    return this.#own?.accounts ?? "";
  }

  /** Today's luck and skill. */
  get plot() {
    return this.#own?.plot ?? null;
  }

  /** How much of the history they take in. */
  get share() {
    return (this.#own?.last_id ?? 0) / (this.#services.game.view.rounds || 1);
  }

  get isCurrent() {
    return this.#reached === this.#goal;
  }

  get #own() {
    return this.#sums?.gameId === this.#services.game.id ? this.#sums : null;
  }

  get #goal() {
    const { id } = this.#services.game;
    // Not the engine's view: the plot must not give away a round that is still being dealt.
    const { rounds, language, currency, day } = this.#services.dealer.view;
    return `${id} ${rounds} ${language} ${currency} ${day}`;
  }

  retryIfUnread() {
    if (this.isUnread) this.#reached = "";
  }

  async keepUp() {
    const { game, analyst, onChange } = this.#services;
    if (this.#isWorking || !game.isReady || analyst.hasFailed || this.isCurrent) return;
    this.#isWorking = true;
    const goal = this.#goal;
    if (await this.#catchUp()) this.#reached = goal;
    this.#isWorking = false;
    onChange();
  }

  /** Says whether it came to an end, as opposed to being cut short. */
  async #catchUp() {
    const { game, analyst, address, onChange } = this.#services;
    const gameId = game.id;
    let accounts = this.#own?.accounts ?? (await game.readCache(CACHE));
    // The first turn only finds out where the cached sums end.
    let lines = this.#own ? await this.#linesAfter(this.#own.last_id) : null;
    while (gameId === game.id) {
      const details = { accounts, lines: lines ?? [], today: game.view.day };
      const priority = address.path === "review" ? PRIORITY.screen : PRIORITY.background;
      const sums = await analyst.ask("review.catch_up", details, { priority });
      if (!sums || gameId !== game.id) return false;
      if ("refusal" in sums) {
        this.#services.refusal.show(sums.refusal.sentence);
        return true;
      }
      this.#sums = { ...sums, gameId };
      accounts = sums.accounts;
      if (lines?.length) game.writeCache(CACHE, accounts);
      if (lines && lines.length < BATCH) return true;
      onChange();
      lines = await this.#linesAfter(sums.last_id);
    }
    return false;
  }

  /** @param {number} id */
  async #linesAfter(id) {
    const lines = await this.#services.game.history(id, BATCH).catch(() => null);
    this.isUnread = lines === null;
    return lines ?? [];
  }
}
