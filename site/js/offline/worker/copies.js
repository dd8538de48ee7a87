// The saved copy of a file. Pages, scripts and styles stay in their archives, and are unpacked when they are wanted.

import { XzReadableStream } from "../../vendor/xz-decompress.js";
import { keyOf, read, readSaved } from "./cache.js";
import { filesOf } from "./version.js";

/** @import { SiteFile } from "./version.js" */

/** @type {Record<string, string>} The rest of what an archive holds is pages. */
const TYPES = {
  css: "text/css",
  js: "text/javascript",
  json: "application/json",
  webmanifest: "application/manifest+json",
};
/** @type {Map<string, Promise<Record<string, string>>>} Each archive's texts by path, for as long as the worker runs. */
const unpacked = new Map();

/**
 * Returns the saved version's file at this path; or else one that is kept for a tab on an earlier version.
 * @param {string} path
 */
export async function copyOf(path) {
  const saved = await readSaved();
  for (const { version, groups } of saved ? [saved, ...saved.replaced] : []) {
    const file = filesOf(version, groups).find((each) => (each.holds ?? [each.path]).includes(path));
    const stored = file && (await read(keyOf(file)));
    if (!stored?.body) continue;
    if (!file?.holds) return withoutExpiry(stored.body, stored.headers.get("Content-Type"));
    const text = (await textsIn(file, stored.body))[path].replace(/\0(\w+)\0/g, (_, name) => version.blanks[name]);
    return withoutExpiry(text, `${TYPES[path.split(".").pop() ?? ""] ?? "text/html"}; charset=utf-8`);
  }
  return undefined;
}

/**
 * @param {SiteFile} archive
 * @param {ReadableStream} body
 * @returns {Promise<Record<string, string>>}
 */
function textsIn(archive, body) {
  const texts = unpacked.get(archive.hash) ?? new Response(new XzReadableStream(body)).json();
  unpacked.set(archive.hash, texts);
  return texts;
}

/**
 * Returns a response without the host's max-age, with which a tab would go on showing an old picture.
 * @param {BodyInit | null} body
 * @param {string | null} type
 */
export function withoutExpiry(body, type) {
  return new Response(body, { headers: { "Content-Type": type ?? "", "Cache-Control": "no-cache" } });
}
