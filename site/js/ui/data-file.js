// A JSON file that the build has written for a page.

import { notify, root, words } from "./dom.js";

/** @type {Map<string, Promise<any>>} */
const files = new Map();

/**
 * From now on `fetchData` gives this for that path.
 * @param {string} path
 * @param {unknown} content
 */
export function keepData(path, content) {
  files.set(path, Promise.resolve(content));
}

/**
 * Resolves to the file's content; or, with a notice, to `null` if the network fails. A later call tries again.
 * @param {string} path From the site's root.
 */
export async function fetchData(path) {
  const file = files.get(path) ?? fetch(new URL(path, root)).then((response) => response.json());
  files.set(path, file);
  try {
    return await file;
  } catch {
    files.delete(path);
    notify(words("site.unreachable"));
    dispatchEvent(new Event("file-missing")); // A deployment may have removed it.
    return null;
  }
}
