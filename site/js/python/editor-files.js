// Unpacks the editor's Python. It reads templates, lessons and data as files, which an import from a zip cannot give.

import { unzipSync } from "fflate";

const FOLDER = "/lib/editor";

/**
 * @param {import("./boot.js").Pyodide} pyodide
 * @param {ArrayBuffer[]} zips
 */
export function unpackEditor(pyodide, zips) {
  for (const [name, content] of zips.flatMap((zip) => Object.entries(unzipSync(new Uint8Array(zip))))) {
    const path = `${FOLDER}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, content);
  }
  pyodide.runPython(`import sys; sys.path.append("${FOLDER}")`);
}
