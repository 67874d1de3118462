// The worker that holds the game. It does nothing slow in play, so a click is answered at once.
import { reportFailure, startPython } from "./runtime.js";

class EngineWorker {
  /** For tests and benchmarks. @type {import("pyodide").PyodideAPI | undefined} */
  pyodide;
  /** @type {(name: string, details: string, now: string, content?: Uint8Array) => string} */
  #answer = () => "";

  /** @param {{id: number, name: string, details: WorkerStart & {content?: Uint8Array}, now: string}} call */
  async receive({ id, name, details: { content, ...details }, now }) {
    try {
      if (name === "start") await this.#start(id, details);
      else postMessage({ id, reply: this.#answer(name, JSON.stringify(details), now, content) });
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
    const report = (share) => {
      if (share - reported < 0.01 && share < 1) return;
      reported = share;
      postMessage({ id, part: JSON.stringify(share) });
    };
    const files = given.release.engine;
    const { pyodide, module } = await startPython(given, files, "blackjack.workers.engine", report);
    this.pyodide = pyodide;
    const [answer, engine] = [module.answer.copy(), module.Engine(...given.languages)];
    this.#answer = (...call) => answer(engine, ...call);
    postMessage({ id, reply: "{}" });
  }
}

export const worker = new EngineWorker();
self.onmessage = (/** @type {MessageEvent} */ { data }) => worker.receive(data);
