// Usage: node compile.mjs OPTIMIZE, in a folder that holds Pyodide and sources.json.
// Writes compiled.json. Both map file names to Base64, because the trimmed library has no `zipfile`.
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const COMPILE = `
import importlib.util, marshal, traceback

def compile_file(name, optimize):
    with open("source", "rb") as source, open("bytecode", "wb") as bytecode:
        try:
            code = compile(source.read(), name, "exec", dont_inherit=True, optimize=optimize)
        except SyntaxError as error:
            return "".join(traceback.format_exception_only(error))
        bytecode.write(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))

compile_file
`;

try {
  const { loadPyodide } = await import(pathToFileURL(resolve("pyodide.mjs")).href);
  const pyodide = await loadPyodide({ indexURL: resolve("."), env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  const compileFile = pyodide.runPython(COMPILE);
  const compiled = {};
  for (const [name, source] of Object.entries(JSON.parse(readFileSync("sources.json", "utf8")))) {
    pyodide.FS.writeFile("source", Buffer.from(source, "base64"));
    const fault = compileFile(name, Number(process.argv[2]));
    if (fault) throw new Error(fault);
    compiled[`${name}c`] = Buffer.from(pyodide.FS.readFile("bytecode")).toString("base64");
  }
  writeFileSync("compiled.json", JSON.stringify(compiled));
  process.exit(0); // Without waiting for Node to optimise WebAssembly that will not run again.
} catch (error) {
  // Left to itself, Node would print Pyodide's one-megabyte line of source.
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
