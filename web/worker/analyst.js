// The worker for slow work. A job runs a slice at a time, so that an urgent question gets in
// between the slices of a long one.
import { writeCached } from "./files.js";
import { bytecodeKey, reportFailure, STANDARD_LIBRARY, startPython } from "./runtime.js";

/** @typedef {{priority: number, step: () => boolean, end?: () => void}} Task `step` says if it is done */

// Above the simulator and grading, below anything that the player is waiting for.
const COMPILING = 0.5;
const HEARTBEAT_MS = 2000;

/** @type {Map<number, Task>} */
const tasks = new Map();
/** @type {(name: string, details: string) => any} */
let makeJob;
let lastHeartbeat = 0;
let isScheduled = false;

// A message, unlike a timer, is neither delayed nor throttled in a background tab.
const { port1: wake, port2: alarm } = new MessageChannel();
alarm.onmessage = runSlice;

self.onmessage = async (/** @type {MessageEvent} */ { data: { id, name, details } }) => {
  try {
    if (name === "start") await start(id, details);
    else if (name !== "cancel") addJob(id, name, details);
    else if (drop(id)) postMessage({ id, reply: "null" });
    schedule();
  } catch (error) {
    reportFailure(id, error, name === "start");
  }
};

/**
 * @param {number} id
 * @param {Start & {remembered: Record<string, string>}} given with the charts of earlier visits
 */
async function start(id, given) {
  const { release, remembered } = given;
  const files = { ...release.engine, ...release.analysis };
  const { pyodide, module, uncompiled } = await startPython(given, files, "blackjack.workers.analyst");
  /** @type {(key: string, text: string) => void} */
  const remember = (key, text) => postMessage({ news: { key, text } });
  const library = module.ChartCache(pyodide.toPy(remembered), remember);
  makeJob = (name, details) => module.Job(library, name, details);
  if (uncompiled.length) {
    const steps = compile(pyodide.pyimport("bytecode"), release, uncompiled);
    tasks.set(id, { priority: COMPILING, step: () => Boolean(steps.next().done) });
  }
  postMessage({ id, reply: "{}" });
}

/**
 * Caches bytecode for the next visit. The library comes first, since it saves the most.
 * @param {any} compiler
 * @param {Release} release
 * @param {string[]} uncompiled
 */
function* compile(compiler, release, uncompiled) {
  for (const path of new Set([STANDARD_LIBRARY, ...uncompiled])) {
    const steps = path === STANDARD_LIBRARY ? compiler.standard_library() : compiler.module(path);
    for (const compiled of steps) {
      if (compiled) writeCached(bytecodeKey(release, path), compiled.toJs());
      compiled?.destroy();
      yield;
    }
  }
}

/**
 * @param {number} id
 * @param {string} name
 * @param {{priority: number}} question
 */
function addJob(id, name, { priority, ...details }) {
  const job = makeJob(name, JSON.stringify(details));
  const step = () => {
    const shown = job.step();
    if (shown) postMessage(job.is_done ? { id, reply: shown } : { id, part: shown });
    return job.is_done;
  };
  tasks.set(id, { priority, step, end: () => job.destroy() });
}

/** @param {number} id */
function drop(id) {
  tasks.get(id)?.end?.();
  return tasks.delete(id);
}

function schedule() {
  if (isScheduled || !tasks.size) return;
  isScheduled = true;
  wake.postMessage(null);
}

function runSlice() {
  isScheduled = false;
  const [next] = [...tasks].sort(([, a], [, b]) => b.priority - a.priority);
  if (!next) return;
  const [id, task] = next;
  try {
    if (task.step()) drop(id);
  } catch (error) {
    return reportFailure(id, error, false);
  }
  if (performance.now() - lastHeartbeat > HEARTBEAT_MS) {
    lastHeartbeat = performance.now();
    postMessage({});
  }
  schedule();
}
