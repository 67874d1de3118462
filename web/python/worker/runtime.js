// Starts Pyodide with our Python files in it, from bytecode where that has been cached.
import { DownloadError, Downloads, forgetBytecode, isCached, readCached, SITE } from "./files.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { PyProxy } from "pyodide/ffi" */

export const STANDARD_LIBRARY = "python_stdlib.zip";

/**
 * Bytecode is cached beside its source, and marked with the runtime that compiled it.
 * @param {Release} release
 * @param {string} path of one of our modules, or `STANDARD_LIBRARY`
 */
export function bytecodeKey(release, path) {
  const { url, hashes } = release.runtime;
  const source =
    path === STANDARD_LIBRARY
      ? `${new URL(url + path, SITE)}?${hashes[path]}`
      : `${SITE}${path}?${release.engine[path] ?? release.analysis[path]}`;
  return `${source}&${hashes["pyodide.asm.wasm"]}`;
}

/**
 * @param {WorkerStart} start
 * @param {Record<string, string>} files our own, by their hashes
 * @param {string} entry the module to import
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<{pyodide: PyodideAPI, module: PyProxy, uncompiled: string[]}>}
 */
export async function startPython({ release, isServed, isIos }, files, entry, onProgress) {
  if (isIos) avoidWasmTrampoline();
  const downloads = new Downloads();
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
    return isServed && (await isCached(key)) ? fromUrl(key).catch(download) : download();
  };

  /** @type {string[]} */
  const uncompiled = [];
  /** @param {string} path */
  const bytecode = async (path) => {
    const cached = await readCached(bytecodeKey(release, path));
    if (!cached) uncompiled.push(path);
    return cached;
  };
  /** @param {string} path */
  const ownFile = async (path) => {
    const compiled = path.endsWith(".py") && (await bytecode(path));
    const content = compiled || (await downloads.get(SITE + path, files[path]));
    return { path: compiled ? `/${path}c` : `/${path}`, content };
  };

  const runtime = Promise.all([
    code(
      "pyodide.asm.wasm",
      (key) => WebAssembly.compileStreaming(fetch(key)),
      WebAssembly.compile,
    ),
    code("pyodide.asm.mjs", (key) => import(key), importVerified),
    code("pyodide.mjs", (key) => import(key), importVerified),
    runtimeFile("pyodide-lock.json"),
    bytecode(STANDARD_LIBRARY).then((compiled) => compiled ?? runtimeFile(STANDARD_LIBRARY)),
  ]);
  const own = Promise.all(Object.keys(files).map(ownFile));
  const booted = runtime.then(([wasm, glue, loader, lock, library]) => {
    supply(indexURL, wasm, library);
    return loader.loadPyodide({
      indexURL,
      createPyodideModule: glue.default,
      lockFileContents: new TextDecoder().decode(lock),
      env: { PYTHONPATH: "/py:/web/python/worker", PYTHONDONTWRITEBYTECODE: "1" },
      fsInit: async (/** @type {PyodideAPI["FS"]} */ fileSystem) => {
        for (const { path, content } of await own) {
          fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
          fileSystem.writeFile(path, new Uint8Array(content));
        }
        // A start makes little garbage, so looking for it is wasted time.
        fileSystem.writeFile("/py/sitecustomize.py", "import gc; gc.disable()");
      },
    });
  });
  const [pyodide] = await Promise.all([booted, own]);
  const module = pyodide.pyimport(entry);
  pyodide.runPython("import gc; gc.freeze(); gc.enable()");
  return { pyodide, module, uncompiled };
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
  return import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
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
    const response = new Response(library);
    library = null;
    return response;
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
