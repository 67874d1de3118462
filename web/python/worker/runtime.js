// Starts Pyodide with our Python files in it, from bytecode where that has been cached.
import { DownloadError, Downloads, findCached, forgetBytecode, readCached, SITE } from "./files.js";
import { bytecodeKey, Sources, STANDARD_LIBRARY, write } from "./sources.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { PyProxy } from "pyodide/ffi" */
/** @import { Group } from "./sources.js" */

/**
 * @param {WorkerStart} start
 * @param {Group[]} groups
 * @param {string} entry the module to import
 * @param {{onProgress?: (share: number) => void, only?: string}} [options] `only` is a language,
 *   as `Sources` takes it
 */
export async function startPython(start, groups, entry, { onProgress, only } = {}) {
  const { release, isServed, isIos, headStart } = start;
  if (isIos) avoidWasmTrampoline();
  const downloads = new Downloads(headStart);
  const { url, hashes, bytes } = release.runtime;
  const indexURL = new URL(url, SITE).href;
  let received = 0;
  /** @param {string} name */
  const runtimeFile = (name) =>
    downloads.get(indexURL + name, hashes[name], (count) => {
      received += count;
      onProgress?.(received / bytes);
    });

  /**
   * The browser keeps the machine code for a file only if the service worker serves it under its
   * cache key. That saves a third of a start. The file was checked when it was cached.
   * @template T
   * @param {string} name
   * @param {(url: string) => Promise<T>} fromUrl
   * @param {(content: ArrayBuffer) => Promise<T>} fromContent
   */
  const code = async (name, fromUrl, fromContent) => {
    const key = `${indexURL}${name}?${hashes[name]}`;
    const download = () => runtimeFile(name).then(fromContent);
    return isServed && (await findCached(key)) ? fromUrl(key).catch(download) : download();
  };

  const sources = new Sources(release, downloads, only);
  const compiledLibrary = readCached(bytecodeKey(release, STANDARD_LIBRARY));
  const runtime = Promise.all([
    code(
      "pyodide.asm.wasm",
      (key) => WebAssembly.compileStreaming(fetch(key)),
      WebAssembly.compile,
    ),
    code("pyodide.asm.mjs", (key) => import(key), importVerified),
    code("pyodide.mjs", (key) => import(key), importVerified),
    runtimeFile("pyodide-lock.json"),
    compiledLibrary.then((compiled) => compiled ?? runtimeFile(STANDARD_LIBRARY)),
  ]);
  const own = Promise.all(groups.map((group) => sources.read(group)));
  const booted = runtime.then(([wasm, glue, loader, lock, library]) => {
    supply(indexURL, wasm, library);
    return loader.loadPyodide({
      indexURL,
      createPyodideModule: glue.default,
      lockFileContents: new TextDecoder().decode(lock),
      env: { PYTHONPATH: "/py:/web/python/worker", PYTHONDONTWRITEBYTECODE: "1" },
      fsInit: async (/** @type {PyodideAPI["FS"]} */ fileSystem) =>
        write(fileSystem, (await own).flat()),
    });
  });
  /** @type {[PyodideAPI, unknown]} */
  const [pyodide] = await Promise.all([booted, own]);
  /** @type {PyProxy} */
  const module = pyodide.pyimport(entry);
  const collector = pyodide.pyimport("gc");
  collector.freeze();
  collector.enable();
  await downloads.stored();
  const hasCompiledLibrary = Boolean(await compiledLibrary);
  return { pyodide, module, sources, hasCompiledLibrary };
}

/**
 * Python calls C through a small module that hangs some versions of iOS, from 18.3. Pyodide makes
 * those calls through JavaScript if that module fails to compile. Its other modules must compile.
 */
function avoidWasmTrampoline() {
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      const module = new Module(bytes);
      if (Module.exports(module).some(({ name }) => name === "trampoline_call")) {
        throw new WebAssembly.CompileError("Not used on iOS");
      }
      return module;
    },
  });
}

/**
 * Runs the very bytes that were checked, where importing the URL would fetch it again.
 * @param {ArrayBuffer} source
 */
function importVerified(source) {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return import(url).finally(() => URL.revokeObjectURL(url));
}

/**
 * Pyodide would fetch these two by itself, unchecked, and never return if that failed.
 * @param {string} indexURL
 * @param {WebAssembly.Module} module
 * @param {ArrayBuffer | null} library
 */
function supply(indexURL, module, library) {
  const network = fetch;
  self.fetch = async (request, options) => {
    if (String(request) === `${indexURL}pyodide.asm.wasm`) return new Response();
    if (String(request) !== indexURL + STANDARD_LIBRARY) return network(request, options);
    const content = library;
    library = null;
    // As the response's body, its megabytes would be copied twice.
    return Object.assign(new Response(), { arrayBuffer: async () => content });
  };
  WebAssembly.instantiateStreaming = async (_, imports) => {
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
}

/**
 * Tells the page why this worker cannot go on.
 * @param {number} id
 * @param {unknown} error
 * @param {boolean} whileStarting
 */
export async function reportFailure(id, error, whileStarting) {
  console.error(error);
  const isDownload = error instanceof DownloadError;
  if (whileStarting && !isDownload) await forgetBytecode();
  postMessage({ id, failure: isDownload ? error.message : "crash" });
}
