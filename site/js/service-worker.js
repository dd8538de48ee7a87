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

/** @typedef {Record<string, string>} Hashes By path from the site's root. */
/** @typedef {{name: string, pages: Hashes, games: Hashes}} Version */
/** @typedef {{keys: string[], tabs: string[]}} Retired The files of a replaced version, and who was open then. */
/** @typedef {{version: Version, withGames: boolean, retired: Retired[]}} Kept */

/** @type {Version} */
const LATEST = JSON.parse("VERSION"); // The build fills this in.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL("./", location.href);
const CACHE = `asobikata:${ROOT.pathname}:offline`; // One owner's sites share an origin.
const RECORD = `${ROOT}?kept`;
const HASHED = /^[\w-]+-[0-9a-f]{12}\//; // A folder whose files never change.
const OURS = new Set(Object.keys(LATEST.pages).map(topOf));
const PATIENCE_MS = 3000;
const QUIET_MS = 700;
const DOWNLOAD_MS = 240_000;

/** Tabs whose page came from the copy, so that its pictures do too. */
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
  // The rest is left to the browser: a site at the root of a host also hears the requests of the sites below it.
});

worker.addEventListener("message", (event) => {
  const tell = (/** @type {string} */ state) => event.source?.postMessage({ offline: state });
  event.waitUntil(inTurn(() => keep(event.data.keep, tell)).catch(() => tell("refused")));
});

// Answering

/** @param {Request} request */
function pathOf({ url, method }) {
  if (method !== "GET" || !url.startsWith(ROOT.href)) return null;
  try {
    return decodeURIComponent(new URL(url).pathname.slice(ROOT.pathname.length)).replace(/(^|\/)index\.html$/, "$1");
  } catch {
    return null;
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

/** @param {FetchEvent} event @param {string} path */
async function copyFirst(event, path) {
  const copy = await stored(urlOf(path));
  if (copy) return copy;
  markBusy();
  const response = await fetch(event.request);
  const hash = LATEST.games[path] ?? (await readKept())?.version.games[path];
  if (!hash || response.status !== 200 || !response.body) return response;
  // Keep it as it passes. Unlike a clone, a pipe stops when the page gives up.
  /** @type {BlobPart[]} */
  const parts = [];
  const { readable, writable } = new TransformStream({
    transform(part, output) {
      markBusy();
      parts.push(part);
      output.enqueue(part);
    },
  });
  const passed = response.body.pipeTo(writable);
  event.waitUntil(passed.then(() => inTurn(() => store(path, hash, new Blob(parts), response))).catch(() => {}));
  return new Response(readable, { headers: headersOf(response) });
}

/** @param {FetchEvent} event @param {string} path */
async function networkFirst({ request, clientId, resultingClientId }, path) {
  const isPage = request.mode === "navigate";
  const copy = !isPage && onTheCopy.has(clientId) && (await keptCopy(path));
  if (copy) return copy;
  markBusy();
  // Ask the host even if the HTTP cache has the file: that may be ten minutes behind a deployment.
  const fresh = fetch(request, { cache: "no-cache" });
  const answer = await Promise.race([fresh.catch(() => null), pause(PATIENCE_MS)]);
  if (answer && answer.status < 500) {
    return isPage || answer.status !== 200 ? answer : new Response(answer.body, { headers: headersOf(answer) });
  }
  const instead = await keptCopy(path);
  if (instead && isPage) onTheCopy.add(resultingClientId);
  return instead ?? ((await keptCopy(`${path}/`)) ? Response.redirect(urlOf(`${path}/`)) : fresh);
}

/**
 * Answers in a folder that this worker does not know. A newer version may have added it, as for a new language.
 * @param {FetchEvent} event
 * @param {string} path
 */
async function networkFirstIfKept(event, path) {
  const keptPaths = Object.keys((await readKept())?.version.pages ?? {});
  const isOurs = keptPaths.map(topOf).includes(topOf(path));
  return isOurs ? networkFirst(event, path) : fetch(event.request);
}

/** @param {string} path */
async function keptCopy(path) {
  const hash = (await readKept())?.version.pages[path];
  return hash ? stored(keyOf(path, hash)) : undefined;
}

// Keeping

/**
 * @param {"nothing" | "pages" | "games"} wanted
 * @param {(state: string) => void} tell
 */
async function keep(wanted, tell) {
  const before = await stateNow();
  const withGames = wanted === "games" || !!(await readKept())?.withGames;
  if (wanted !== "nothing" && before !== "all" && (before !== "pages" || withGames)) {
    tell(before === "old" ? "updating" : "saving");
    try {
      await fill(LATEST.pages);
      if (!(await readKept())?.withGames) await adopt(false); // Nothing is lost by not waiting for the games.
      if (withGames) {
        await fill(LATEST.games);
        await adopt(true);
      }
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      if (full && (await stateNow()) === "none") throw error;
      // What has arrived stays, and the next page goes on from there.
    }
  }
  await sweep();
  tell(await stateNow());
}

/** What works offline, going by what is really in the cache. */
async function stateNow() {
  const [kept, present] = await Promise.all([readKept(), presentKeys()]);
  const whole = (/** @type {Hashes} */ files) => keysOf(files).every((key) => present.has(key));
  if (!kept || !whole(kept.version.pages)) return "none";
  if (kept.version.name !== LATEST.name) return "old";
  return kept.withGames && whole(kept.version.games) ? "all" : "pages";
}

/** Downloads what is missing, two files at a time, and only while no page wants the network. @param {Hashes} files */
async function fill(files) {
  const present = await presentKeys();
  const missing = Object.entries(files).filter(([path, hash]) => !present.has(keyOf(path, hash)));
  async function lane() {
    for (let file = missing.shift(); file; file = missing.shift()) {
      while (Math.abs(Date.now() - lastBusy) < QUIET_MS) await pause(QUIET_MS / 4);
      // The HTTP cache has what the page has just loaded. The hash shows whether that is out of date.
      if (!(await download(...file, "force-cache")) && !(await download(...file, "reload"))) {
        throw new Error(`The host has another version of ${file[0]}.`);
      }
    }
  }
  for (const outcome of await Promise.allSettled([lane(), lane()])) if ("reason" in outcome) throw outcome.reason;
}

/** @param {string} path @param {string} hash @param {RequestCache} cache */
async function download(path, hash, cache) {
  const response = await fetch(urlOf(path), { cache, priority: "low", signal: AbortSignal.timeout(DOWNLOAD_MS) });
  return store(path, hash, await response.blob(), response);
}

/** Makes the latest version the kept one, in a single write. @param {boolean} withGames */
async function adopt(withGames) {
  // An older worker that does not take turns may have swept away some of the download.
  const files = withGames ? allKeys(LATEST) : keysOf(LATEST.pages);
  const present = await presentKeys();
  if (!files.every((key) => present.has(key))) throw new Error("Part of the download is gone.");
  const kept = await readKept();
  const retired = kept?.retired ?? [];
  if (kept && kept.version.name !== LATEST.name) retired.push({ keys: allKeys(kept.version), tabs: await openTabs() });
  const record = JSON.stringify({ version: LATEST, withGames, retired: await stillOpen(retired) });
  await (await caches.open(CACHE)).put(RECORD, new Response(record));
}

/** Deletes what neither a version nor an open tab can need. */
async function sweep() {
  const kept = await readKept();
  const retired = (await stillOpen(kept?.retired ?? [])).flatMap(({ keys }) => keys);
  const needed = new Set([RECORD, ...allKeys(LATEST), ...(kept ? allKeys(kept.version) : []), ...retired]);
  const cache = await caches.open(CACHE);
  for (const key of await presentKeys()) if (!needed.has(key)) await cache.delete(key);
}

async function openTabs() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  return tabs.filter(({ url }) => url.startsWith(ROOT.href)).map(({ id }) => id);
}

/** @param {Retired[]} retired */
async function stillOpen(retired) {
  const open = await openTabs();
  return retired.filter(({ tabs }) => tabs.some((id) => open.includes(id)));
}

// The cache

/** @param {string} path */
function urlOf(path) {
  return ROOT + path.split("/").map(encodeURIComponent).join("/");
}

/** Two versions of a page lie side by side. @param {string} path @param {string} hash */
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
  return new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
}

/** A cache that is refused or broken is an empty one. @param {string} key */
function stored(key) {
  return caches.match(key, { cacheName: CACHE }).catch(() => undefined);
}

/** @returns {Promise<Kept | undefined>} */
async function readKept() {
  return (await stored(RECORD))?.json().catch(() => undefined);
}

/**
 * Returns whether it was the right file.
 * @param {string} path @param {string} hash @param {Blob} body @param {Response} response
 */
async function store(path, hash, body, response) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  if (!btoa(String.fromCharCode(...digest)).startsWith(hash)) return false;
  await (await caches.open(CACHE)).put(keyOf(path, hash), new Response(body, { headers: headersOf(response) }));
  return true;
}

/** Without the host's lifetime, for which a tab would remember an old picture. @param {Response} response */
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
