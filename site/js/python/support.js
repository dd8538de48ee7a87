// Whether this browser can run Python, which is found out before anything is downloaded for it.

// An empty module with one exception tag and one `externref`.
const MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 13, 3, 1, 0, 0];

export function canRunPython() {
  let hasModuleWorkers = false;
  try {
    // biome-ignore lint/complexity/useRegexLiterals: a literal would stop the whole script in Safari before 16.4
    new RegExp("(?<=a)b");
    if (!WebAssembly.validate(new Uint8Array(MODULE)) || !("Tag" in WebAssembly)) return false;
    const options = {
      /** @returns {"module"} */
      get type() {
        hasModuleWorkers = true;
        throw new Error("No worker is wanted.");
      },
    };
    new Worker("about:blank", options).terminate();
  } catch {
    // Whatever threw has decided it.
  }
  return hasModuleWorkers;
}
