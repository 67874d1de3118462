// Gets the files that Python needs: from the cache that sw.js also uses, else from the network.
// Nothing downloaded is used or cached until it matches its pinned hash.

export const SITE = new URL("../../../", import.meta.url).href;
const STALL_MS = 20_000;

/** Its message is the end of a catalogue key: `page.failed_<message>`. */
export class DownloadError extends Error {}

// Where storage is blocked there is no cache, and every visit downloads.
const openCache = () => caches.open(`blackjack-files ${SITE}`).catch(() => undefined);

/** @param {string} key */
export async function isCached(key) {
  return Boolean((await (await openCache())?.keys(key))?.length);
}

/** @param {string} key */
export async function readCached(key) {
  const response = await (await openCache())?.match(key);
  return response?.arrayBuffer().catch(() => undefined);
}

/**
 * @param {string} key
 * @param {BodyInit} content
 */
export async function writeCached(key, content) {
  // The service worker hands these out as code, which browsers take only under the right type.
  const type = key.includes(".wasm?") ? "application/wasm" : "text/javascript";
  const headers = new Headers(/\.(wasm|mjs)\?/.test(key) ? { "Content-Type": type } : {});
  await (await openCache())?.put(key, new Response(content, { headers })).catch(() => {});
}

/** For when Python did not start: what the cache holds may be the cause. */
export async function forgetBytecode() {
  const cache = await openCache();
  const compiled = (await cache?.keys())?.filter((request) => request.url.includes("&")) ?? [];
  await Promise.all(compiled.map((request) => cache?.delete(request)));
}

export class Downloads {
  #stall = new AbortController();
  #stallTimer = 0;
  #underWay = 0;

  /**
   * @param {string} url
   * @param {string} hash
   * @param {(bytes: number) => void} [onBytes] called only for what is downloaded
   */
  async get(url, hash, onBytes = () => {}) {
    const cached = await readCached(`${url}?${hash}`);
    if (cached && (await hashOf(cached)) === hash) return cached;
    // The page has just fetched its catalogue, so the HTTP cache may have a copy that will do.
    /** @type {RequestCache[]} */
    const modes = url.includes("/py/blackjack/text/") ? ["default", "no-store"] : ["no-store"];
    for (const mode of modes) {
      const content = await this.#fetchCounting(url, mode, onBytes);
      if ((await hashOf(content)) !== hash) continue;
      await writeCached(`${url}?${hash}`, content);
      return content;
    }
    throw new DownloadError("damaged");
  }

  /**
   * `integrity` would check the hash, but holds back the body and so hides the progress.
   * @param {string} url
   * @param {RequestCache} cache
   * @param {(bytes: number) => void} onBytes
   */
  async #fetchCounting(url, cache, onBytes) {
    const { signal } = this.#stall;
    this.#underWay++;
    this.#noteActivity();
    try {
      const response = await fetch(url, { signal, cache });
      if (!response.ok || !response.body) throw new Error(`${response.status} for ${url}`);
      const chunks = [];
      const reader = response.body.getReader();
      for (let read = await reader.read(); !read.done; read = await reader.read()) {
        chunks.push(read.value);
        this.#noteActivity();
        onBytes(read.value.length);
      }
      return await new Blob(chunks).arrayBuffer();
    } catch {
      throw new DownloadError(signal.aborted ? "stalled" : "download");
    } finally {
      this.#underWay--;
      this.#noteActivity();
    }
  }

  // One timer for all, since a file may rightly wait while others use the connection.
  #noteActivity() {
    clearTimeout(this.#stallTimer);
    if (this.#underWay) this.#stallTimer = setTimeout(() => this.#stall.abort(), STALL_MS);
  }
}

/** @param {ArrayBuffer} content */
async function hashOf(content) {
  const digest = await crypto.subtle.digest("SHA-256", content);
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}
