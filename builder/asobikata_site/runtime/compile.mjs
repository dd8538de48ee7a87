// Usage: node compile.mjs OPTIMIZE, in a folder that holds Pyodide and sources.zip.
// Replaces each .py in that zip with its .pyc, as `pyodide py-compile` does.
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const COMPILE = `
import importlib.util, marshal, traceback, zipfile

def compile_all(optimize):
    with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("compiled.zip", "w") as compiled:
        for name in sources.namelist():
            try:
                code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=optimize)
            except SyntaxError as error:
                return "".join(traceback.format_exception_only(error))
            compiled.writestr(name + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))

compile_all
`;

try {
  const { loadPyodide } = await import(pathToFileURL(resolve("pyodide.mjs")).href);
  const pyodide = await loadPyodide({ indexURL: resolve("."), env: { PYTHONHASHSEED: "0" } });
  pyodide.FS.writeFile("sources.zip", readFileSync("sources.zip"));
  const fault = pyodide.runPython(COMPILE)(Number(process.argv[2]));
  if (fault) throw new Error(fault);
  writeFileSync("sources.zip", pyodide.FS.readFile("compiled.zip"));
  process.exit(0); // Without waiting for Node to optimise WebAssembly that will not run again.
} catch (error) {
  // Left to itself, Node would print Pyodide's one-megabyte line of source.
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
