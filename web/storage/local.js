// localStorage, which may be blocked or full.

// All of one owner's GitHub Pages share an origin, hence the prefix.
export const PREFIX = "blackjack-table";

/** @param {string} name */
export function readLocal(name) {
  try {
    return localStorage.getItem(`${PREFIX}:${name}`);
  } catch {
    return null;
  }
}

/**
 * Says whether it worked.
 * @param {string} name
 * @param {string | null} text null removes it
 */
export function writeLocal(name, text) {
  try {
    if (text === null) localStorage.removeItem(`${PREFIX}:${name}`);
    else localStorage.setItem(`${PREFIX}:${name}`, text);
    return true;
  } catch {
    return false;
  }
}
