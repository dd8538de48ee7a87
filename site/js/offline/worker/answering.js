// Answers a page's requests: from the host while it works, and else from the saved copy.

import { readSaved, withoutExpiry } from "./cache.js";
import { copyOf, copyOfHashed } from "./copies.js";
import { pause, TOO_MANY_REQUESTS } from "./downloading.js";
import { HASHED_FOLDER, LATEST, pathsOf, ROOT, urlOf, worker } from "./version.js";

const PATIENCE_MS = 3000; // How long the host may be silent before the saved copy is used.
const OUR_PATHS = pathsOf(LATEST);
/** Tabs whose page came from the saved copy. Their pictures must too, to be of the same version. */
const onTheCopy = new Set();

/** @param {FetchEvent} event */
export function answer(event) {
  const path = pathOf(event.request);
  if (path === null) return;
  if (HASHED_FOLDER.test(path)) event.respondWith(copyFirst(event.request, path));
  else if (isAmong(OUR_PATHS, path)) event.respondWith(networkFirst(event, path));
  else if (worker.registration.waiting) event.respondWith(networkFirstIfSaved(event, path));
  else if (event.request.mode === "navigate") event.respondWith(fetchOrNotFound(event.request));
  // The rest is left to the browser: a site at the root of a host also hears the requests of the sites below it.
}

/**
 * Returns the path from the site's root, without "index.html", or null if the request cannot be for one of our files.
 * @param {Request} request
 */
function pathOf({ url, method }) {
  if (method !== "GET" || !url.startsWith(ROOT.href)) return null;
  try {
    const path = decodeURIComponent(new URL(url).pathname.slice(ROOT.pathname.length));
    return path.replace(/(^|\/)index\.html$/, "$1");
  } catch {
    return null; // A malformed escape, such as a lone "%".
  }
}

/** Returns whether one of these paths begins as this one does, such as with "en". @param {string[]} paths @param {string} path */
function isAmong(paths, path) {
  const [top] = path.split("/");
  return paths.some((each) => each.split("/")[0] === top);
}

/** @param {Request} request @param {string} path */
async function copyFirst(request, path) {
  return (await copyOfHashed(path).catch(() => undefined)) ?? fetch(request);
}

/**
 * Answers for a page, or its picture or data: from the host, or from the saved copy if the host fails or is slow.
 * @param {FetchEvent} event
 * @param {string} path
 */
async function networkFirst({ request, clientId, resultingClientId }, path) {
  const isPage = request.mode === "navigate";
  if (!isPage && onTheCopy.has(clientId)) {
    const copy = await copyOf(path);
    if (copy) return copy;
  }

  // Ask the host even if the HTTP cache has the file: that may be ten minutes behind a deployment.
  const fresh = fetch(request, { cache: "no-cache" });
  const answer = await Promise.race([fresh.catch(() => null), pause(PATIENCE_MS)]);
  if (answer && isPage && answer.status < 500 && answer.status !== TOO_MANY_REQUESTS) return answer;
  if (answer?.status === 200) return withoutExpiry(answer.body, answer.headers.get("Content-Type"));

  const copy = await copyOf(path);
  if (copy) {
    if (isPage) onTheCopy.add(resultingClientId);
    return copy;
  }
  const lacksFinalSlash = await copyOf(`${path}/`);
  if (lacksFinalSlash) return Response.redirect(urlOf(`${path}/`));
  // There is nothing better than the host's late answer, or its error. A page that is only not saved is no 404.
  return isPage && !OUR_PATHS.includes(path) ? fresh.catch(notFound) : fresh;
}

/**
 * Answers in a folder that this worker does not know. A newer version may have added it, as for a new language.
 * @param {FetchEvent} event
 * @param {string} path
 */
async function networkFirstIfSaved(event, path) {
  const saved = await readSaved();
  return saved && isAmong(pathsOf(saved.version), path) ? networkFirst(event, path) : fetchOrNotFound(event.request);
}

/** @param {Request} request */
function fetchOrNotFound(request) {
  return request.mode === "navigate" ? fetch(request).catch(notFound) : fetch(request);
}

/** Returns our page for an address that leads nowhere, if it is saved. */
async function notFound() {
  const copy = await copyOf("404.html");
  return copy ? new Response(copy.body, { status: 404, headers: copy.headers }) : Response.error();
}
