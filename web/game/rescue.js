// What the player is offered when the stored game cannot be opened. It is kept in any case.
import { say } from "../base/words.js";
import { Games } from "./games.js";

/** @import { StoredGame } from "../storage/stored-game.js" */
/** @import { Problem } from "./game.js" */
/** @import { GameParts, GamesOutcome } from "./games.js" */

/**
 * @param {StoredGame[]} copies latest first
 * @param {string} sentence why the latest is refused
 * @param {object} game
 * @param {GameParts} game.parts
 * @param {(problem: Problem) => void} game.show
 * @param {() => unknown} game.playUnsaved for when storage cannot set the copies aside
 */
export async function offerRescue(copies, sentence, { parts, show, playUnsaved }) {
  const games = new Games(parts);
  const [damaged, other] = copies;
  const backup = other && (await parts.engine.ask("preview", { save: other.save }));
  // Where both are refused, text that is not even a stored game is the lesser loss.
  const isOtherFuller = backup && "refusal" in backup && !Number.isFinite(damaged.sequence);
  const cause = isOtherFuller ? backup.refusal.sentence : sentence;
  const text = `${cause} ${say("page.save_kept")}`;

  /** @type {Problem["choices"]} */
  const choices = [];
  /** @type {(label: string, work: () => Promise<GamesOutcome>) => void} */
  const offer = (label, work) => {
    const act = async () => {
      const { isDone, sentence } = await work();
      if (!sentence) return;
      const lastResort = isDone ? [] : [{ label: say("page.play_on"), act: playUnsaved }];
      const all = [...choices, ...lastResort];
      show({ kind: "unreadable", text: `${text} ${sentence}`, choices: all });
    };
    choices.push({ label, act });
  };

  if (backup && !("refusal" in backup)) {
    const sequence = Number.isFinite(damaged.sequence) ? damaged.sequence : other.sequence;
    const label = say("page.use_backup", { balance: backup.view.table.balance });
    offer(label, () => games.bringBack(other, [{ ...damaged, sequence }]));
  }
  offer(say("page.download_save"), () => games.export(isOtherFuller ? other : damaged));
  const distinct = other?.save === damaged.save ? [damaged] : copies;
  offer(say("page.new_game"), () => games.startAfresh(distinct));
  show({ kind: "unreadable", text, choices });
}
