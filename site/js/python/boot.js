// Starts Python with the engine importable, inside a module worker.
// To try again after a failure, start a new worker: a worker remembers a failed import.
// Python has no event loop here, so call it synchronously: `runPythonAsync` raises.

import { download } from "./download.js";
import { avoidWasmGc } from "./wasm-gc.js";

const WASM = "pyodide.asm.wasm";
const LIBRARY = "python_stdlib.zip";
const LOCK = "pyodide-lock.json";
const ENGINE = "engine.zip";
const EDITOR = "editor-"; // Only its own pages list these zips.

/**
 * The part of Pyodide's interface that the site uses.
 * @typedef {object} Pyodide
 * @property {(code: string) => any} runPython
 * @property {(name: string) => any} pyimport
 * @property {(value: unknown) => any} toPy
 * @property {any} globals
 * @property {{ writeFile: (path: string, content: Uint8Array, options?: {flags: string}) => void,
 *   mkdirTree: (path: string) => void }} FS
 */

/**
 * @param {object} options
 * @param {string} options.root The site's absolute URL, ending in "/".
 * @param {Record<string, number>} options.sizes The length in bytes of each of Python's files, by its path from there.
 * @param {(fraction: number) => void} [options.onProgress] How much has arrived, rising to exactly 1.
 * @param {number} [options.stallMs] How long the downloads may all stand still.
 * @param {number} [options.startMs] How long Python may take to start once they are done.
 * @returns {Promise<Pyodide>}
 */
export async function boot({ root, sizes, onProgress, stallMs = 20_000, startMs = 60_000 }) {
  avoidWasmGc();
  const watch = watchdog();
  const stop = new AbortController();
  const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  let arrived = 0;
  let percent = -1;
  let isStarting = false; // Then Python holds the thread, and a download only seems to stand still.

  /** @param {number} bytes */
  function moved(bytes) {
    if (stop.signal.aborted) return;
    arrived += bytes;
    if (isStarting) watch.allow(startMs, "Python did not start.");
    else watch.allow(stallMs, "The download has stalled.");
    const now = Math.floor((100 * arrived) / total);
    if (now > percent) onProgress?.(Math.min(1, arrived / total));
    percent = now;
  }

  /** Returns the paths of a file's parts, in order. Most have one. @param {string} name */
  const pathsOf = (name) => Object.keys(sizes).filter((path) => path.includes(`/${name}`));
  const runtime = new URL("./", root + pathsOf(WASM)[0]).href;

  /** @param {string} path @param {Promise<unknown>} [after] */
  function get(path, after) {
    const { body, done } = download(root + path, sizes[path], { signal: stop.signal, moved, fail: watch.fail, after });
    // Streaming compilation insists on this type, which not every host knows.
    const headers = { "Content-Type": path.includes(WASM) ? "application/wasm" : "application/octet-stream" };
    return { response: body.then((stream) => new Response(stream, { headers })), done };
  }

  /** @param {string} path @param {Promise<unknown>} [after] */
  async function bytesOf(path, after) {
    return (await get(path, after).response).arrayBuffer();
  }

  /** @param {string} name */
  async function script(name) {
    const [path] = pathsOf(name);
    const module = await import(root + path);
    moved(sizes[path]);
    return module;
  }

  async function start() {
    moved(0);
    const library = bytesOf(pathsOf(LIBRARY)[0]);
    const lock = get(pathsOf(LOCK)[0]).response.then((file) => file.text());
    const wasm = get(pathsOf(WASM)[0]);
    // The engine is needed last, so it comes while Python starts.
    const code = Promise.all(pathsOf(ENGINE).map((part) => bytesOf(part, wasm.done)));
    const editor = Promise.all(pathsOf(EDITOR).map((part) => bytesOf(part, wasm.done)));
    const [{ loadPyodide }, { default: createPyodideModule }, compiled, stdlib, lockFileContents] = await Promise.all([
      script("pyodide.mjs"),
      script("pyodide.asm.mjs"),
      WebAssembly.compileStreaming(wasm.response),
      library,
      lock,
    ]);
    isStarting = true;
    moved(0);
    const options = { indexURL: runtime, createPyodideModule, lockFileContents };
    const pyodide = await loadWithFiles(runtime, compiled, stdlib, () => loadPyodide(options));
    for (const part of await code) pyodide.FS.writeFile(`/lib/${ENGINE}`, new Uint8Array(part), { flags: "a" });
    pyodide.runPython(`import sys; sys.path.insert(0, "/lib/${ENGINE}")`);
    if ((await editor).length) (await import("./editor-files.js")).unpackEditor(pyodide, await editor);
    return pyodide;
  }

  try {
    return await Promise.race([start(), watch.failed]);
  } finally {
    watch.clear();
    stop.abort();
  }
}

/**
 * Runs `load` with the WebAssembly and the library already here. Pyodide has no option for the former, and when
 * it fetches or instantiates for itself it reports no progress, and waits for ever if that fails.
 * @param {string} runtime
 * @param {WebAssembly.Module} module
 * @param {ArrayBuffer} library
 * @param {() => Promise<Pyodide>} load
 * @returns {Promise<Pyodide>}
 */
async function loadWithFiles(runtime, module, library, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async (url, options) => {
        if (String(url) === new URL(LIBRARY, runtime).href) return new Response(library);
        return String(url) === new URL(WASM, runtime).href ? new Response() : fetch(url, options);
      };
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const instance = WebAssembly.instantiate(module, imports);
        instance.catch(reject);
        return { module, instance: await instance };
      };
      load().then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/** A promise that fails when told to, or once the time limit that was set last has passed. */
function watchdog() {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** @type {(error: Error) => void} */
  let fail = () => {};
  /** @type {Promise<never>} */
  const failed = new Promise((_, reject) => {
    fail = reject;
  });
  return {
    failed,
    fail,
    /** @param {number} ms @param {string} message */
    allow(ms, message) {
      clearTimeout(timer);
      timer = setTimeout(() => fail(new Error(message)), ms);
    },
    clear: () => clearTimeout(timer),
  };
}
