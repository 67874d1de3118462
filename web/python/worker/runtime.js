// Starts Pyodide with our Python files in it, from bytecode where that has been cached.
import { DownloadError, Downloads, findCached, forgetBytecode, readCached, SITE } from "./files.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { PyProxy } from "pyodide/ffi" */

/** @typedef {"engine" | "analysis"} Group of our own files, as the release lists them */
/** @typedef {Group | typeof STANDARD_LIBRARY} Compiled what is cached as bytecode, each in one piece */
/** @typedef {[path: string, content: Uint8Array]} OwnFile */

export const STANDARD_LIBRARY = "python_stdlib.zip";
// Each language's `language.json` is small, and tells Python that the language exists.
const CATALOGUE = /^py\/blackjack\/text\/(\w+)\/(?!language\.)/;

/**
 * Names the source, and after `&` the runtime that compiled it.
 * @param {Release} release
 * @param {Compiled} part
 */
export function bytecodeKey(release, part) {
  const { url, hashes } = release.runtime;
  const source =
    part === STANDARD_LIBRARY
      ? `${new URL(url + part, SITE)}?${hashes[part]}`
      : `${SITE}${part}?${release.id}`;
  return `${source}&${hashes["pyodide.asm.wasm"]}`;
}

/**
 * @param {WorkerStart} start
 * @param {Group[]} groups
 * @param {string} entry the module to import
 * @param {{onProgress?: (share: number) => void, only?: string}} [options] `only` is a language.
 *   The others' catalogues are then not downloaded until `addLanguages` is called.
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

  /** @type {Compiled[]} */
  const uncompiled = [];
  /** @param {Compiled} part */
  const bytecode = async (part) => {
    const cached = await readCached(bytecodeKey(release, part));
    if (!cached) uncompiled.push(part);
    return cached;
  };
  /** @type {(entry: [path: string, hash: string]) => Promise<OwnFile>} */
  const source = async ([path, hash]) => [
    path,
    new Uint8Array(await downloads.get(SITE + path, hash)),
  ];
  /** @type {[path: string, hash: string][]} */
  const putOff = [];
  /** @param {Group} group */
  const ownFiles = async (group) => {
    const bundle = await bytecode(group);
    if (bundle) return unpack(new Uint8Array(bundle));
    const listed = Object.entries(release[group]);
    const later = only
      ? listed.filter(([path]) => (path.match(CATALOGUE)?.[1] ?? only) !== only)
      : [];
    putOff.push(...later);
    return Promise.all(listed.filter((file) => !later.includes(file)).map(source));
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
  const own = Promise.all(groups.map(ownFiles));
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
  const addLanguages = async () =>
    write(pyodide.FS, await Promise.all(putOff.splice(0).map(source)));
  return { pyodide, module, uncompiled, addLanguages };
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

/**
 * @param {PyodideAPI["FS"]} fileSystem
 * @param {OwnFile[]} files
 */
function write(fileSystem, files) {
  const folders = new Set(files.map(([path]) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) fileSystem.mkdirTree(`/${folder}`);
  for (const [path, content] of files) fileSystem.writeFile(`/${path}`, content);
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
