// Our own Python files: as one bundle of bytecode where that has been cached, else one by one.
import { DownloadError, readCached, SITE } from "./files.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { Downloads } from "./files.js" */

/** @typedef {"engine" | "analysis"} Group of our own files, as the release lists them */
/** @typedef {[path: string, content: Uint8Array]} OwnFile */

export const STANDARD_LIBRARY = "python_stdlib.zip";
// Each language's `language.json` is small, and tells Python that the language exists.
const CATALOGUE = /^py\/blackjack\/text\/(\w+)\/(?!language\.)/;

/**
 * Names the source, and after `&` the runtime that compiled it.
 * @param {Release} release
 * @param {Group | typeof STANDARD_LIBRARY} part
 */
export function bytecodeKey(release, part) {
  const { url, hashes } = release.runtime;
  const source =
    part === STANDARD_LIBRARY
      ? `${new URL(url + part, SITE)}?${hashes[part]}`
      : `${SITE}${part}?${release.id}`;
  return `${source}&${hashes["pyodide.asm.wasm"]}`;
}

export class Sources {
  /** The paths of each group that had no bytecode. @type {Map<Group, string[]>} */
  uncompiled = new Map();
  /** @type {[path: string, hash: string][]} */
  #putOff = [];
  #release;
  #downloads;
  #language;

  /**
   * @param {Release} release
   * @param {Downloads} downloads
   * @param {string} [language] if given, only what a first deal in it needs is downloaded
   */
  constructor(release, downloads, language) {
    this.#release = release;
    this.#downloads = downloads;
    this.#language = language;
  }

  get isWhole() {
    return this.#putOff.length === 0;
  }

  /** @param {Group} group */
  async read(group) {
    const bundle = await readCached(bytecodeKey(this.#release, group));
    if (bundle) return unpack(new Uint8Array(bundle));
    const hashes = group === "engine" ? this.#release.engine : await analysisOf(this.#release);
    this.uncompiled.set(group, Object.keys(hashes));
    const listed = Object.entries(hashes);
    this.#putOff.push(...listed.filter(([path]) => this.#canWait(path)));
    return this.#download(listed.filter(([path]) => !this.#canWait(path)));
  }

  /** @param {PyodideAPI} pyodide */
  async addTheRest(pyodide) {
    write(pyodide.FS, await this.#download(this.#putOff));
    this.#putOff = [];
    pyodide.pyimport("importlib").invalidate_caches();
  }

  /** @param {string} path */
  #canWait(path) {
    if (!this.#language) return false;
    const language = path.match(CATALOGUE)?.[1] ?? this.#language;
    return language !== this.#language || this.#release.later.includes(path);
  }

  /**
   * @param {[path: string, hash: string][]} listed
   * @returns {Promise<OwnFile[]>}
   */
  #download(listed) {
    return Promise.all(
      listed.map(async ([path, hash]) => [
        path,
        new Uint8Array(await this.#downloads.get(SITE + path, hash)),
      ]),
    );
  }
}

/**
 * @param {PyodideAPI["FS"]} fileSystem
 * @param {OwnFile[]} files
 */
export function write(fileSystem, files) {
  const folders = new Set(files.map(([path]) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) fileSystem.mkdirTree(`/${folder}`);
  for (const [path, content] of files) fileSystem.writeFile(`/${path}`, content);
}

/** @param {Release} release */
async function analysisOf(release) {
  await import(`${SITE}web/contents.js`).catch(() => {
    throw new DownloadError("download");
  });
  // The site may have had a new release since this page was loaded.
  if (CONTENTS.id !== release.id) throw new DownloadError("damaged");
  return CONTENTS.analysis;
}

/**
 * Reads what `bundle` in bytecode.py wrote.
 * @param {Uint8Array} bundle
 * @returns {OwnFile[]}
 */
function unpack(bundle) {
  let end = bundle.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(bundle.subarray(0, end)));
  return Object.entries(sizes).map(([path, size]) => {
    end += size;
    return [path, bundle.subarray(end - size, end)];
  });
}
