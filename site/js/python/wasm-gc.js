// Makes Pyodide do without wasm-gc in WebKit, where it has crashed the tab on iOS 18. See docs/contributing/runtime.md.
// Pyodide compiles two small modules that use it, and falls back on JavaScript for one that does not compile.

const EXPORTS = ["trampoline_call", "Jsv_GetError_import"]; // One of each module's.
const SMALL = 1000; // Bytes.

/** Every browser on iOS is WebKit, and in a worker an iPad cannot be told from a Mac. */
const isWebKit = () => /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)\//.test(navigator.userAgent);

/** @param {AllowSharedBufferSource} module */
function check(module) {
  const text = module.byteLength < SMALL ? new TextDecoder().decode(module) : "";
  const name = EXPORTS.find((each) => text.includes(each));
  if (!name) return;
  performance.mark(`refused ${name}`);
  throw new WebAssembly.CompileError("wasm-gc is not used in WebKit.");
}

/** Call it before Pyodide's scripts are imported. */
export function avoidWasmGc() {
  if (!isWebKit()) return;
  const { compile } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    check(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      check(bytes);
      return new Module(bytes);
    },
  });
}
