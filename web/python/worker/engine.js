// The worker that holds the game. It does nothing slow in play, so a click is answered at once.
import { reportFailure, startPython } from "./runtime.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { Sources } from "./sources.js" */
/** @typedef {[name: string, details: string, now: string, content?: Uint8Array]} Call */

const FILE_IS_MISSING = ["ModuleNotFoundError", "FileNotFoundError"];

class EngineWorker {
  /** Tests and benchmarks use it too. @type {PyodideAPI | undefined} */
  pyodide;
  /** @type {Sources | undefined} */
  #sources;
  /** @type {(...call: Call) => string} */
  #answer = () => "";

  /** @param {{id: number, name: string, details: WorkerStart & {content?: Uint8Array}, now: string}} call */
  async receive({ id, name, details: { content, ...details }, now }) {
    try {
      if (name === "start") return await this.#start(id, details);
      if (name === "complete") return await this.#complete(id);
      postMessage({ id, reply: await this.#ask(id, name, JSON.stringify(details), now, content) });
    } catch (error) {
      reportFailure(id, error, name === "start");
    }
  }

  /**
   * A first visit starts with only what a deal needs. A call that needs more waits for the rest.
   * @param {number} id
   * @param {Call} call
   */
  async #ask(id, ...call) {
    try {
      return this.#answer(...call);
    } catch (error) {
      const isMissing = FILE_IS_MISSING.includes(/** @type {{type: string}} */ (error).type);
      if (!isMissing) throw error;
      await this.#addTheRest(id);
      return this.#answer(...call);
    }
  }

  /** @param {number} id */
  async #complete(id) {
    await this.#addTheRest(id).catch(() => {}); // a call that needs them tries again
    postMessage({ id, reply: "{}" });
  }

  /** @param {number} id of the call that waits for them */
  async #addTheRest(id) {
    if (!this.pyodide || !this.#sources || this.#sources.isWhole) return;
    postMessage({ id, isDownloading: true });
    await this.#sources.addTheRest(this.pyodide);
  }

  /**
   * @param {number} id
   * @param {WorkerStart} given
   */
  async #start(id, given) {
    let reported = 0;
    /** @param {number} share */
    const onProgress = (share) => {
      if (share - reported < 0.01 && share < 1) return;
      reported = share;
      postMessage({ id, part: JSON.stringify(share) });
    };
    const options = { onProgress, only: given.language };
    const entry = "blackjack.workers.engine";
    const { pyodide, module, sources } = await startPython(given, ["engine"], entry, options);
    this.pyodide = pyodide;
    this.#sources = sources;
    const [answer, engine] = [module.answer.copy(), module.Engine(...given.languages)];
    this.#answer = (...call) => {
      const reply = answer(engine, ...call);
      const text = new TextDecoder().decode(reply.toJs());
      reply.destroy();
      return text;
    };
    postMessage({ id, reply: "{}" });
  }
}

export const worker = new EngineWorker();
self.onmessage = (/** @type {MessageEvent} */ { data }) => worker.receive(data);
