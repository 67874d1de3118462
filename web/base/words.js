// The page's own labels, from the same catalogues that Python speaks from.

const FOLDER = "py/blackjack/text/";

/** @type {Map<string, Record<string, string>>} */
const parts = new Map();
const loaded = new Set();

/** The browser's best language that has a catalogue. */
export function browserLanguage() {
  const codes = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  return codes.find((code) => code in RELEASE.last_words) ?? "en";
}

/**
 * Fetches, once, the parts of a catalogue that the table needs, or those of the other screens.
 * @param {string} language
 * @param {"engine" | "analysis"} [group]
 */
export async function loadWords(language, group = "engine") {
  if (hasWords(language, group)) return;
  const own = Object.keys(RELEASE[group]).filter((path) =>
    path.startsWith(`${FOLDER}${language}/`),
  );
  await Promise.all(
    own.map(async (path) => {
      const entries = await (await fetch(path)).json();
      parts.set(path.slice(FOLDER.length, -".json".length), entries);
    }),
  );
  loaded.add(`${language} ${group}`);
}

/** @type {(language: string, group: string) => boolean} */
export const hasWords = (language, group) => loaded.has(`${language} ${group}`);

/**
 * The sentence for a key such as `settings.title`, in the language of the document.
 * @param {string} key
 * @param {Record<string, string | number>} [details]
 */
export function say(key, details = {}) {
  const [part, name] = key.split(".");
  const sentence = parts.get(`${document.documentElement.lang}/${part}`)?.[name];
  if (typeof sentence !== "string") throw new Error(`No sentence for ${key}`);
  return sentence.replace(/\{(\w+)\}/g, (_, detail) => String(details[detail]));
}
