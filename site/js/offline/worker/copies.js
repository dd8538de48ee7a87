// The saved copy of a file. Pages, scripts and styles stay in their archives, and are unpacked when they are wanted.

import { XzReadableStream } from "../../vendor/xz-decompress.js";
import { keyOf, read, readSaved, withoutExpiry } from "./cache.js";
import { filesOf, HASHED_FOLDER } from "./version.js";

/** @type {Record<string, string>} The rest of what an archive holds is pages. */
const TYPES = {
  css: "text/css",
  js: "text/javascript",
  json: "application/json",
  webmanifest: "application/manifest+json",
};
/** @type {Map<string, Promise<Record<string, string>>>} Each archive's texts by path, for as long as the worker runs. */
const unpacked = new Map();
/** @type {Record<string, string>} The scripts and styles among those. */
const hashedTexts = {};

/**
 * Returns the saved version's file at this path; or else one that is kept for a tab on an earlier version.
 * @param {string} path
 * @returns {Promise<Response | undefined>}
 */
export async function copyOf(path) {
  const saved = await readSaved();
  for (const { version, groups } of saved ? [saved, ...saved.replaced] : []) {
    const file = filesOf(version, groups).find((each) => (each.holds ?? [each.path]).includes(path));
    const stored = file && (await read(keyOf(file)));
    if (!file || !stored) continue;
    if (!file.holds) return stored;
    if (!unpacked.has(file.hash)) unpacked.set(file.hash, unpack(stored));
    const text = (await unpacked.get(file.hash))?.[path] ?? "";
    return responseOf(
      path,
      text.replace(/\0(\w+)\0/g, (_, name) => version.blanks[name]),
    );
  }
  return undefined;
}

/** The same for a file that never changes. A page asks for dozens of those, so memory is tried first. @param {string} path */
export async function copyOfHashed(path) {
  return path in hashedTexts ? responseOf(path, hashedTexts[path]) : copyOf(path);
}

/** @param {Response} archive @returns {Promise<Record<string, string>>} */
async function unpack({ body }) {
  const texts = await new Response(body && new XzReadableStream(body)).json();
  if (HASHED_FOLDER.test(Object.keys(texts)[0])) Object.assign(hashedTexts, texts);
  return texts;
}

/** @param {string} path @param {string} text */
function responseOf(path, text) {
  return withoutExpiry(text, `${TYPES[path.split(".").pop() ?? ""] ?? "text/html"}; charset=utf-8`);
}
