// A hand to be answered, where the next one follows with no verdict in between.
import { caption, control } from "./controls.js";
import { felt } from "./felt.js";
import { table } from "./layouts.js";

/**
 * @template {{name: string, label: string, key: string}} Move
 * @param {object} parts
 * @param {string} parts.name
 * @param {string} parts.title
 * @param {number} parts.number
 * @param {{scene?: Scene, felt?: string[], upper: Move[], lower: Move[]}} parts.hand
 * @param {Child} parts.message
 * @param {Child} parts.middle between Hit and Stand, which keep their places at the table
 * @param {(move: Move) => boolean} parts.isAllowed
 * @param {(move: Move) => unknown} parts.choose
 * @param {boolean} [parts.isQuick] whether one answer may follow hard on another
 */
export function quizTable({ hand, number, middle, isAllowed, choose, isQuick, ...parts }) {
  /** @param {Move} move */
  const moveButton = (move) =>
    control(
      { ...move, legal: isAllowed(move) },
      () => choose(move),
      { "data-quick": isQuick },
      caption(move.label),
    );
  const [left, right] = hand.lower.map(moveButton);
  return table({
    ...parts,
    turn: String(number),
    felt: felt(/** @type {Scene} */ (hand.scene), hand.felt ?? []),
    upper: hand.upper.map(moveButton),
    lower: [left, middle, right],
  });
}
