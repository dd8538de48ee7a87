// Fetches files into the cache, one at a time, and only if they have the hashes that the build gave them.

import { XzReadableStream } from "../../vendor/xz-decompress.js";
import { keyOf, presentKeys, write } from "./cache.js";
import { ROOT, urlOf } from "./version.js";

/** @import { SiteFile } from "./version.js" */

export const TOO_MANY_REQUESTS = 429;
const PAGE_IS_LOADING = `asobikata:${ROOT.pathname}:loading`; // A lock that offline.js holds.
const DOWNLOAD_MS = 240_000; // The limit for one file.
const GAP_MS = 100; // Between two downloads.
const BACK_OFF_MS = [2000, 8000, 20_000]; // The longest waits for a host that has had too many requests.

/** Downloads those that are missing. @param {SiteFile[]} files */
export async function download(files) {
  const present = await presentKeys();
  for (const file of files.filter((each) => !present.has(keyOf(each)))) {
    // Try the HTTP cache first: it has what the page has just loaded. The hash shows whether that is out of date.
    const body = (await fetchChecked(file, "force-cache")) ?? (await fetchChecked(file, "reload"));
    if (!body) throw new Error(`The host has another version of ${file.path}.`);
    const isForPython = file.path.endsWith(".xz") && !file.holds;
    if (isForPython && "CompressionStream" in self) await write(keyOf(file), await asGzip(body), "application/gzip");
    else await write(keyOf(file), body, body.type);
  }
}

/** Returns the file, or nothing if it has another hash. @param {SiteFile} file @param {RequestCache} cache */
async function fetchChecked({ path, hash }, cache) {
  const body = await (await fetchPolitely(path, cache)).blob();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  return btoa(String.fromCharCode(...digest)).startsWith(hash) ? body : undefined;
}

/**
 * Fetches when no page wants the network, and waits for a host that asks for patience.
 * @param {string} path
 * @param {RequestCache} cache
 */
async function fetchPolitely(path, cache) {
  for (let tries = 0; ; tries++) {
    await pause(GAP_MS);
    await navigator.locks.request(PAGE_IS_LOADING, () => {});
    const stop = new AbortController();
    setTimeout(() => stop.abort(), DOWNLOAD_MS);
    const response = await fetch(urlOf(path), { cache: tries ? "reload" : cache, signal: stop.signal });
    if (response.status !== TOO_MANY_REQUESTS) return response;
    if (tries === BACK_OFF_MS.length) throw new Error("The host is too busy.");
    await pause((BACK_OFF_MS[tries] * (1 + Math.random())) / 2); // Or a class would all come back at once.
  }
}

/** xz is smaller to send, but slow to unpack at every start; and unpacked, Python would take twice the room. @param {Blob} xz */
function asGzip(xz) {
  const plain = /** @type {ReadableStream} */ (new XzReadableStream(xz.stream()));
  return new Response(plain.pipeThrough(new CompressionStream("gzip"))).blob();
}

/** @param {number} ms @returns {Promise<undefined>} */
export function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
