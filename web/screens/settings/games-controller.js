// Export, import, Start afresh and Earlier games. One thing happens at a time, and whatever happens
// closes the open question, so a question is never answered for a state that has passed.
import { say } from "../../base/words.js";
import { Games } from "../../game/games.js";

/** @import { Game } from "../../game/game.js" */
/** @import { GamesOutcome } from "../../game/games.js" */
/** @import { EarlierGame } from "../../storage/stored-game.js" */

/**
 * @typedef {{kind: "reset"}
 *   | {kind: "import", file: string, game: Snapshot}
 *   | {kind: "delete", game: EarlierGame}} GamesQuestion
 */

const SUGGESTED_BALANCE = "1000";

export class GamesController {
  /** What the player is asked to confirm. @type {GamesQuestion | null} */
  question = null;
  /** The catalogue key of what was last done to the whole game, and can be undone. */
  done = "";
  /** What the player should know of the last import or export, such as rounds left out. */
  warning = "";
  /** What a new game is to start with, as it was typed. */
  firstBalance = SUGGESTED_BALANCE;
  isBusy = false;
  #given;
  #games;

  /**
   * @param {object} given
   * @param {Game} given.game
   * @param {() => void} given.onChange
   * @param {(sentence: string) => void} given.announce
   * @param {(sentence: string) => void} given.refuse
   */
  constructor(given) {
    this.#given = given;
    this.#games = new Games(given.game.parts);
  }

  get mustWait() {
    return !this.#given.game.isReady;
  }

  get earlier() {
    return this.#games.earlier;
  }

  get canUndo() {
    return !this.#games.isInMemory;
  }

  /** @param {GamesQuestion | null} question */
  ask(question) {
    if (this.isBusy) return;
    this.leave();
    this.question = question;
    this.firstBalance = SUGGESTED_BALANCE;
    this.#given.refuse("");
    this.#given.onChange();
  }

  leave() {
    if (this.question?.kind === "import") this.#games.forgetFile();
    this.question = null;
    this.done = "";
    this.warning = "";
  }

  async confirm() {
    const { question } = this;
    this.question = null;
    if (question?.kind === "reset") {
      await this.#run(() => this.#startAfresh(), "settings.was_reset");
    } else if (question?.kind === "import") {
      await this.#run(() => this.#games.import(question.game), "settings.imported");
    } else if (question) await this.#run(() => this.#games.delete(question.game));
  }

  /** If it is refused, the question comes back, so that the balance can be put right. */
  async #startAfresh() {
    const outcome = await this.#games.startWith(this.firstBalance);
    if (!outcome.isDone && this.firstBalance !== SUGGESTED_BALANCE)
      this.question = { kind: "reset" };
    return outcome;
  }

  /** @param {string} typed */
  setFirstBalance(typed) {
    this.firstBalance = typed;
    this.#given.onChange();
  }

  /** @param {EarlierGame} game */
  bringBack(game) {
    return this.#run(() => this.#games.bringBack(game), "settings.undone");
  }

  /** @param {EarlierGame} [game] the one in play, if left out */
  export(game) {
    return this.#run(() => this.#games.export(game));
  }

  chooseFile() {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = () => input.files?.[0] && this.#readFile(input.files[0]);
    input.click();
  }

  /** @param {File} file */
  #readFile(file) {
    return this.#run(async () => {
      const read = await this.#games.readFile(file);
      if ("isDone" in read) return read;
      this.question = { kind: "import", file: file.name, game: read };
      return { isDone: true, sentence: "" };
    });
  }

  /**
   * @param {() => Promise<GamesOutcome>} work
   * @param {string} [done] the catalogue key that says it was done
   */
  async #run(work, done = "") {
    if (this.isBusy) return;
    const { onChange, announce, refuse } = this.#given;
    this.leave();
    this.isBusy = true;
    refuse("");
    onChange();
    const { isDone, sentence } = await work();
    this.isBusy = false;
    if (isDone) {
      this.done = done;
      this.warning = sentence;
      if (done) announce(say(done));
    } else refuse(sentence);
    onChange();
  }
}
