// The form in which a game is stored. Players' browsers hold it, so its field names cannot change.

/**
 * @typedef {object} StoredGame
 * @property {string} id names its history; empty for a copy that has none
 * @property {number} sequence rises on every write
 * @property {string} save
 * @property {View | null} view for the first frame, and for the list of earlier games
 * @property {string} [release] whose shape the view has
 */

/** @typedef {StoredGame & {key: string}} EarlierGame `key` begins with when it was set aside */

/**
 * @template {StoredGame} Game
 * @param {Game} game
 */
export function encode({ id, ...rest }) {
  return { ...rest, book: id };
}

/**
 * @template {Omit<StoredGame, "id"> & {book: string}} Encoded
 * @param {Encoded} encoded
 */
export function decode({ book, ...rest }) {
  return { ...rest, id: book };
}

/**
 * Other text is passed on as the latest save, for Python to refuse and the player to keep.
 * @param {string} text
 * @returns {StoredGame}
 */
export function parse(text) {
  try {
    const found = JSON.parse(text);
    const isWhole = typeof found.save === "string" && typeof found.book === "string";
    if (isWhole && Number.isSafeInteger(found.sequence)) return { ...found, id: found.book };
  } catch {}
  return { id: "", sequence: Number.POSITIVE_INFINITY, save: text, view: null };
}

/**
 * @param {StoredGame} game
 * @returns {EarlierGame}
 */
export function setAside(game) {
  return { ...game, key: `${new Date().toISOString()} ${crypto.randomUUID()}` };
}

/** @param {EarlierGame} game */
export const whenSetAside = (game) => new Date(game.key.split(" ")[0]);
