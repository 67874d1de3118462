// The worker that holds the game. It does nothing slow in play, so a click is answered at once.
import { reportFailure, startPython } from "./runtime.js";

/** @typedef {{content?: Uint8Array, save?: string, command?: {name?: string}}} Request */

class EngineWorker {
  /** For tests and benchmarks. @type {import("pyodide").PyodideAPI | undefined} */
  pyodide;
  /** @type {(name: string, details: string, now: string, content?: Uint8Array) => string} */
  #answer = () => "";
  #addLanguages = async () => {};

  /** @param {{id: number, name: string, details: WorkerStart & Request, now: string}} call */
  async receive({ id, name, details: { content, ...details }, now }) {
    try {
      if (name === "start") return await this.#start(id, details);
      const mayChangeLanguage = content || details.save || details.command?.name === "language";
      if (mayChangeLanguage) await this.#addLanguages();
      postMessage({ id, reply: this.#answer(name, JSON.stringify(details), now, content) });
    } catch (error) {
      reportFailure(id, error, name === "start");
    }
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
    const { pyodide, module, addLanguages } = await startPython(given, ["engine"], entry, options);
    this.pyodide = pyodide;
    this.#addLanguages = addLanguages;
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
