// The worker that holds the game. It does nothing slow, so a click is always answered at once.
import { reportFailure, startPython } from "./runtime.js";

/** @type {(name: string, details: string, content?: Uint8Array) => string} */
let answer;
/** In bytes, for the benchmark. */
export let memoryUsed = () => 0;

self.onmessage = async (/** @type {MessageEvent} */ { data: { id, name, details, content } }) => {
  try {
    if (name === "start") {
      await start(id, details);
      postMessage({ id, reply: "{}" });
    } else postMessage({ id, reply: answer(name, JSON.stringify(details), content) });
  } catch (error) {
    reportFailure(id, error, name === "start");
  }
};

/**
 * @param {number} id
 * @param {Start} given
 */
async function start(id, given) {
  let reported = 0;
  const { pyodide, module } = await startPython(
    given,
    given.release.engine,
    "blackjack.workers.engine",
    (share) => {
      if (share - reported < 0.01 && share < 1) return;
      reported = share;
      postMessage({ id, part: JSON.stringify(share) });
    },
  );
  answer = module.Bridge(...given.languages).answer.copy();
  memoryUsed = () => /** @type {any} */ (pyodide)._module.HEAPU8.length;
}
