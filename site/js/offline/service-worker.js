// Keeps one whole version of the site for use offline, and answers from it when the network does not.
// Nothing is stored unless it has the hash that the build gave it, and a new version takes the place of the kept one
// only when all of it is here. offline.js says when to download; docs/hosting.md has the whole story.
//
// Each deployment brings a new worker, and two can run at once. The active one answers requests, from whichever
// version is kept. The newest one downloads, even while it waits for the tabs of the active one to close.
// So an older worker must be able to read what a newer one stores.
//
// Do not call skipWaiting(). If a request arrives while Chromium stops the old worker, it either puts off the takeover
// for up to five minutes, or never answers the request, and the tab hangs.

/** @typedef {Record<string, string>} Hashes Each file's hash, by its path from the site's root. */
/** @typedef {{name: string, pages: Hashes, games: Hashes}} Version `games` has the files that need the engine. */
/** @typedef {{keys: string[], tabs: string[]}} Retired The files of a replaced version, and the tabs open then. */
/** @typedef {{version: Version, withGames: boolean, retired: Retired[]}} Kept The version that is used offline. */

/** @type {Version} */
const LATEST = JSON.parse("VERSION"); // The build fills this in.
/** @type {Record<string, string[]>} The files that hold many others, each with their paths. */
const PACKS = JSON.parse("PACKS");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL("./", location.href);
const CACHE = `asobikata:${ROOT.pathname}:offline`; // One owner's sites share an origin.
const RECORD = `${ROOT}?kept`; // The cache key under which `Kept` is stored.
const HASHED = /^[\w-]+-[0-9a-f]{12}\//; // A folder whose files never change.
const OURS = new Set(Object.keys(LATEST.pages).map(topOf)); // What this version has at the site's root.
const PATIENCE_MS = 3000; // How long the host may be silent before the kept copy is used.
const QUIET_MS = 700; // How long pages must leave the network alone before a download starts.
const DOWNLOAD_MS = 240_000; // The limit for one file.
const GAP_MS = 100; // Between two downloads.
const BACK_OFF_MS = [2000, 8000, 20_000]; // The longest waits for a host that has had too many requests.
const WORTH_A_PACK = 4; // Missing files. Fewer are fetched singly.
const TOO_MANY_REQUESTS = 429;
/** @type {Record<string, string>} For what comes in a pack. The rest of that is pages. */
const TYPES = {
  css: "text/css",
  js: "text/javascript",
  json: "application/json",
  svg: "image/svg+xml",
  webmanifest: "application/manifest+json",
};

/** Tabs whose page came from the kept copy. Their pictures must too, to be of the same version. */
const onTheCopy = new Set();
/** When a page last wanted the network. */
let lastBusy = 0;
/** Only the active worker sees the pages' requests. It tells the one that downloads. */
const busyChannel = new BroadcastChannel(CACHE);
busyChannel.onmessage = () => {
  lastBusy = Date.now();
};

// The first worker also serves the page that registered it.
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const path = pathOf(event.request);
  if (path === null) return;
  if (HASHED.test(path)) event.respondWith(copyFirst(event, path));
  else if (OURS.has(topOf(path))) event.respondWith(networkFirst(event, path));
  else if (worker.registration.waiting) event.respondWith(networkFirstIfKept(event, path));
  else if (event.request.mode === "navigate") event.respondWith(fetchOrNotFound(event.request));
  // The rest is left to the browser: a site at the root of a host also hears the requests of the sites below it.
});

worker.addEventListener("message", (event) => {
  const tell = (/** @type {string} */ state) => event.source?.postMessage({ offline: state, wanted: event.data.keep });
  const job = inTurn(() => keep(event.data.keep, tell));
  event.waitUntil(job.catch(() => tell("refused")));
});

// Answering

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

/** Returns the first part of a path, such as "en". @param {string} path */
function topOf(path) {
  return path.split("/")[0];
}

/** Makes downloads give way to a page. */
function markBusy() {
  lastBusy = Date.now();
  busyChannel.postMessage("busy");
}

/**
 * Answers for a file that never changes. A game file that has to be fetched is stored too, to save a second download.
 * @param {FetchEvent} event
 * @param {string} path
 */
async function copyFirst(event, path) {
  const copy = await stored(urlOf(path));
  if (copy) return copy;
  markBusy();
  const response = await fetch(event.request);
  const hash = LATEST.games[path] ?? (await readKept())?.version.games[path];
  if (!hash || response.status !== 200 || !response.body) return response;
  // Collect the body on its way to the page. Unlike a clone, a pipe stops when the page gives up.
  /** @type {BlobPart[]} */
  const parts = [];
  const { readable, writable } = new TransformStream({
    transform(part, output) {
      markBusy();
      parts.push(part);
      output.enqueue(part);
    },
  });
  const storeParts = () => inTurn(() => store(path, hash, new Blob(parts), headersOf(response)));
  const saving = response.body.pipeTo(writable).then(storeParts);
  event.waitUntil(saving.catch(() => {})); // If this fails, `fill` downloads the file later.
  return new Response(readable, { headers: headersOf(response) });
}

/**
 * Answers for a page or a picture: from the host, or from the kept copy if the host fails or is slow.
 * @param {FetchEvent} event
 * @param {string} path
 */
async function networkFirst({ request, clientId, resultingClientId }, path) {
  const isPage = request.mode === "navigate";
  if (!isPage && onTheCopy.has(clientId)) {
    const copy = await keptCopy(path);
    if (copy) return copy;
  }

  markBusy();
  // Ask the host even if the HTTP cache has the file: that may be ten minutes behind a deployment.
  const fresh = fetch(request, { cache: "no-cache" });
  const answer = await Promise.race([fresh.catch(() => null), pause(PATIENCE_MS)]);
  const hostWorks = answer && answer.status < 500 && answer.status !== TOO_MANY_REQUESTS;
  if (hostWorks) {
    if (isPage || answer.status !== 200) return answer;
    return new Response(answer.body, { headers: headersOf(answer) });
  }

  const copy = await keptCopy(path);
  if (copy) {
    if (isPage) onTheCopy.add(resultingClientId);
    return copy;
  }
  const lacksFinalSlash = await keptCopy(`${path}/`);
  if (lacksFinalSlash) return Response.redirect(urlOf(`${path}/`));
  // There is nothing better than the host's late answer, or its error.
  return isPage ? fresh.catch(notFound) : fresh;
}

/** @param {Request} request */
function fetchOrNotFound(request) {
  return request.mode === "navigate" ? fetch(request).catch(notFound) : fetch(request);
}

/** Returns our page for an address that leads nowhere, if it is kept. */
async function notFound() {
  const copy = await keptCopy("404.html");
  return copy ? new Response(copy.body, { status: 404, headers: copy.headers }) : Response.error();
}

/**
 * Answers in a folder that this worker does not know. A newer version may have added it, as for a new language.
 * @param {FetchEvent} event
 * @param {string} path
 */
async function networkFirstIfKept(event, path) {
  const keptPaths = Object.keys((await readKept())?.version.pages ?? {});
  const isOurs = keptPaths.map(topOf).includes(topOf(path));
  return isOurs ? networkFirst(event, path) : fetchOrNotFound(event.request);
}

/** Returns the kept version's page or picture, if it has one at this path. @param {string} path */
async function keptCopy(path) {
  const hash = (await readKept())?.version.pages[path];
  return hash ? stored(keyOf(path, hash)) : undefined;
}

// Keeping

/**
 * Downloads what is wanted and missing, deletes what is no longer needed, and tells the page what works offline.
 * @param {"nothing" | "pages" | "games"} wanted
 * @param {(state: string) => void} tell
 */
async function keep(wanted, tell) {
  const before = await stateNow();
  const withGames = wanted === "games" || (await gamesAreKept());
  const isUpToDate = before === "all" || (before === "pages" && !withGames);
  if (wanted !== "nothing" && !isUpToDate) {
    tell(before === "old" ? "updating" : "saving");
    try {
      await saveLatest(withGames);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      if (isFull && (await stateNow()) === "none") throw error;
      // What has arrived stays, and the next page goes on from there.
    }
  }
  await sweep();
  tell(await stateNow());
}

/** @param {boolean} withGames */
async function saveLatest(withGames) {
  await fill(LATEST.pages);
  // Switch to the new pages at once, unless that would take away games that work offline.
  if (!(await gamesAreKept())) await adopt({ withGames: false });
  if (withGames) {
    await fill(LATEST.games);
    await adopt({ withGames: true });
  }
}

async function gamesAreKept() {
  return Boolean((await readKept())?.withGames);
}

/** Returns what works offline, going by what is really in the cache. */
async function stateNow() {
  const [kept, present] = await Promise.all([readKept(), presentKeys()]);
  const isWhole = (/** @type {Hashes} */ files) => keysOf(files).every((key) => present.has(key));
  if (!kept || !isWhole(kept.version.pages)) return "none";
  if (kept.version.name !== LATEST.name) return "old";
  return kept.withGames && isWhole(kept.version.games) ? "all" : "pages";
}

/** Downloads what is missing, one file at a time. @param {Hashes} files */
async function fill(files) {
  const before = await missingOf(files);
  for (const [pack, paths] of Object.entries(PACKS)) {
    const inside = before.filter(([path]) => paths.includes(path));
    if (inside.length >= WORTH_A_PACK) await unpack(pack, inside);
  }
  for (const [path, hash] of await missingOf(files)) {
    // Try the HTTP cache first: it has what the page has just loaded. The hash shows whether that is out of date.
    const saved = (await download(path, hash, "force-cache")) || (await download(path, hash, "reload"));
    if (!saved) throw new Error(`The host has another version of ${path}.`);
  }
}

/** @param {Hashes} files */
async function missingOf(files) {
  const present = await presentKeys();
  return Object.entries(files).filter(([path, hash]) => !present.has(keyOf(path, hash)));
}

function pageIsBusy() {
  return Math.abs(Date.now() - lastBusy) < QUIET_MS; // The clock may have been set back.
}

/**
 * Fetches when no page wants the network, and waits for a host that asks for patience.
 * @param {string} path
 * @param {RequestCache} cache
 */
async function fetchPolitely(path, cache) {
  for (let tries = 0; ; tries++) {
    await pause(GAP_MS);
    while (pageIsBusy()) await pause(QUIET_MS / 4);
    const stop = new AbortController();
    setTimeout(() => stop.abort(), DOWNLOAD_MS);
    const response = await fetch(urlOf(path), { cache: tries ? "reload" : cache, signal: stop.signal });
    if (response.status !== TOO_MANY_REQUESTS) return response;
    if (tries === BACK_OFF_MS.length) throw new Error("The host is too busy.");
    await pause((BACK_OFF_MS[tries] * (1 + Math.random())) / 2); // Or a class would all come back at once.
  }
}

/**
 * Stores these files from a pack. Any that it lacks, or has in another version, stay missing.
 * @param {string} pack
 * @param {[string, string][]} files Each a path and its hash.
 */
async function unpack(pack, files) {
  const response = await fetchPolitely(pack, "no-store");
  const texts = await response.json().catch(() => ({}));
  for (const [path, hash] of files) {
    const type = TYPES[path.split(".").pop() ?? ""] ?? "text/html";
    const headers = new Headers({ "Content-Type": `${type}; charset=utf-8` });
    await store(path, hash, new Blob([texts[path] ?? ""]), headersOf({ headers }));
  }
}

/**
 * Fetches and stores a file. Returns whether it had the right hash.
 * @param {string} path
 * @param {string} hash
 * @param {RequestCache} cache
 */
async function download(path, hash, cache) {
  const response = await fetchPolitely(path, cache);
  return store(path, hash, await response.blob(), headersOf(response));
}

/** Makes the latest version the kept one, in a single write. @param {{withGames: boolean}} options */
async function adopt({ withGames }) {
  // An older worker that does not take turns may have swept away some of the download.
  const needed = withGames ? allKeys(LATEST) : keysOf(LATEST.pages);
  const present = await presentKeys();
  if (!needed.every((key) => present.has(key))) throw new Error("Part of the download is gone.");

  const kept = await readKept();
  const retired = kept?.retired ?? [];
  const replacesAnother = kept && kept.version.name !== LATEST.name;
  if (replacesAnother) retired.push({ keys: allKeys(kept.version), tabs: await openTabs() });
  const record = JSON.stringify({ version: LATEST, withGames, retired: await stillOpen(retired) });
  const cache = await caches.open(CACHE);
  await cache.put(RECORD, new Response(record));
}

/** Deletes what neither a version nor an open tab can need. */
async function sweep() {
  const kept = await readKept();
  const keptKeys = kept ? allKeys(kept.version) : [];
  const retired = await stillOpen(kept?.retired ?? []);
  const retiredKeys = retired.flatMap(({ keys }) => keys);
  const needed = new Set([RECORD, ...allKeys(LATEST), ...keptKeys, ...retiredKeys]);
  const cache = await caches.open(CACHE);
  for (const key of await presentKeys()) {
    if (!needed.has(key)) await cache.delete(key);
  }
}

/** Returns the ids of this site's open tabs. */
async function openTabs() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  return tabs.filter(({ url }) => url.startsWith(ROOT.href)).map(({ id }) => id);
}

/** Returns the replaced versions that an open tab may still be using. @param {Retired[]} retired */
async function stillOpen(retired) {
  const open = await openTabs();
  return retired.filter(({ tabs }) => tabs.some((id) => open.includes(id)));
}

// The cache

/** @param {string} path */
function urlOf(path) {
  return ROOT + path.split("/").map(encodeURIComponent).join("/");
}

/**
 * Returns a file's cache key. It always holds a hash, so that two versions of a page can be stored side by side.
 * @param {string} path
 * @param {string} hash
 */
function keyOf(path, hash) {
  return urlOf(path) + (HASHED.test(path) ? "" : `?${hash}`);
}

/** @param {Hashes} files */
function keysOf(files) {
  return Object.entries(files).map(([path, hash]) => keyOf(path, hash));
}

/** @param {Version} version */
function allKeys({ pages, games }) {
  return [...keysOf(pages), ...keysOf(games)];
}

async function presentKeys() {
  const cache = await caches.open(CACHE);
  const requests = await cache.keys();
  return new Set(requests.map(({ url }) => url));
}

/** Returns the stored response, if any. A cache that is refused or broken counts as empty. @param {string} key */
function stored(key) {
  return caches.match(key, { cacheName: CACHE }).catch(() => undefined);
}

/** @returns {Promise<Kept | undefined>} */
async function readKept() {
  return (await stored(RECORD))?.json().catch(() => undefined);
}

/**
 * Stores a file if it has the right hash, and returns whether it did.
 * @param {string} path
 * @param {string} hash The start of the file's SHA-256, in base 64.
 * @param {Blob} body
 * @param {HeadersInit} headers
 */
async function store(path, hash, body, headers) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  const actualHash = btoa(String.fromCharCode(...digest));
  if (!actualHash.startsWith(hash)) return false;
  const cache = await caches.open(CACHE);
  await cache.put(keyOf(path, hash), new Response(body, { headers }));
  return true;
}

/**
 * Returns the headers to pass on. The host's max-age is left out, or a tab would go on showing an old picture.
 * @param {{headers: Headers}} response
 */
function headersOf({ headers }) {
  return { "Content-Type": headers.get("Content-Type") ?? "", "Cache-Control": "no-cache" };
}

/**
 * Runs one job at a time, across all workers, so that none sweeps away what another is downloading.
 * @param {() => Promise<unknown>} job
 */
async function inTurn(job) {
  return navigator.locks.request(CACHE, job);
}

/** @param {number} ms @returns {Promise<undefined>} */
function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
