// Tells the service worker when to download, and the user what works offline.
// `<html data-offline>` is "none", "saving", "pages", "games", "all", "old", "updating", "full" or "refused".

import { all, html, isShown, notify, one, onPress, plain, root, words } from "../ui/dom.js";

const SETTLE_MS = 1000; // How long a page has the network to itself after it has loaded.
const HASHES = /-[0-9a-f]{12}(\/|\.json)/g; // Of the folders and files that a page names.
const LOADING = `asobikata:${root.pathname}:loading`; // While a page holds this lock, the worker starts no download.
const saveData = /** @type {any} */ (navigator).connection?.saveData;
/** The page has loaded, and SETTLE_MS has passed. */
let settled = false;
/** The user has pressed "Save all". */
let pressed = false;
/** The host no longer has this page's version. */
let outdated = false;
/** @type {((value?: unknown) => void) | undefined} */
let releaseNetwork;

/**
 * Shows the footer's line for a state. The end of a download is also announced, if the user asked for it or
 * everything now works offline.
 * @param {string} state
 */
function show(state) {
  const wasDownloading = ["saving", "updating"].includes(html.dataset.offline ?? "");
  const isNews = wasDownloading && (pressed || state === "games" || state === "all");
  html.dataset.offline = state;
  for (const line of all("#offline p")) {
    const isCurrent = line.dataset.state === state;
    line.classList.toggle("current", isCurrent);
    // Added to what is being said, so as not to cut off a move.
    if (isCurrent && isNews) one("#announcer").append(` ${plain(one("span", line))}`);
  }
}

/** Returns whether the page still needs the network for itself. */
function isLoading() {
  return !settled || html.dataset.engine === "loading";
}

function holdNetworkWhileLoading() {
  if (!isLoading()) {
    releaseNetwork?.();
    releaseNetwork = undefined;
  } else if (!releaseNetwork) {
    const released = new Promise((resolve) => {
      releaseNetwork = resolve;
    });
    navigator.locks?.request(LOADING, { mode: "shared" }, () => released).catch(() => {}); // Storage may be refused.
  }
}

/** Returns how much to download. @returns {"nothing" | "pages" | "games" | "all"} */
function wanted() {
  if (pressed) return "all";
  if (saveData) return "nothing";
  return html.dataset.engine === "ready" ? "games" : "pages";
}

/** Registers the worker, or looks for a newer one, and then asks it to save the site. */
async function keep() {
  holdNetworkWhileLoading();
  if (isLoading()) return;
  try {
    const workers = navigator.serviceWorker;
    const nearest = await workers.getRegistration(root); // It may belong to a site above ours.
    const ours = nearest?.scope === root.href ? nearest : undefined;
    if (!ours && wanted() === "nothing") return show("none");
    if (ours && navigator.onLine) await ours.update().catch(() => {});
    const registration = ours ?? (await workers.register(new URL("service-worker.js", root)));
    registration.onupdatefound = () => askNewestWorker(registration); // Another tab may find one.
    askNewestWorker(registration);
  } catch {
    show(navigator.onLine ? "refused" : "none");
    if (!navigator.onLine) ownUp();
  }
}

/**
 * Only the newest worker knows the latest version. It saves that without being the active one, which it does not
 * become while a tab is open.
 * @param {ServiceWorkerRegistration} registration
 */
function askNewestWorker(registration) {
  if (isLoading()) return;
  const { installing, waiting, active } = registration;
  const newest = [installing, waiting, active].find((worker) => worker && worker.state !== "redundant");
  if (!newest) return show("refused");
  newest.onstatechange = () => askNewestWorker(registration);
  if (["installed", "activated"].includes(newest.state)) {
    const withEditor = Boolean(document.querySelector("[data-editor]"));
    newest.postMessage({ keep: wanted(), language: html.lang, withEditor });
  }
}

/** A deployment may have removed files that this page never loaded, and then only a reload can help. */
async function checkOutdated() {
  const ourHashes = html.outerHTML.match(HASHES) ?? [];
  try {
    const response = await fetch(location.href, { cache: "no-cache" });
    const latestPage = await response.text();
    const isOurPage = response.ok && latestPage.includes("data-root"); // Not, say, a network's sign-in page.
    outdated = isOurPage && ourHashes.some((hash) => !latestPage.includes(hash));
  } catch {
    return;
  }
  if (outdated) askForReload();
}

/** Says that the site has been updated: in place of a loader's error if one is showing, or else in a notice. */
function askForReload() {
  const failures = all(".loader .failure p");
  for (const failure of failures) failure.replaceChildren(words("offline.retry"));
  const isShowing = failures.some(isShown);
  if (!isShowing) notify(words("offline.reload"));
}

/** Says that "Save all" has not saved all, if it was pressed. */
function ownUp(isFull = false) {
  if (pressed) notify(words(isFull ? "offline.no-room" : "offline.unsaved"));
  pressed = false;
}

function settle() {
  setTimeout(() => {
    settled = true;
    keep();
  }, SETTLE_MS);
}

// When to save.
holdNetworkWhileLoading();
if (document.readyState === "complete") settle();
else addEventListener("load", settle);
addEventListener("online", keep);
new MutationObserver(keep).observe(html, { attributeFilter: ["data-engine"] });
onPress(document, "#offline button", () => {
  pressed = true;
  one("#offline").focus(); // The button is about to go.
  keep();
});

// Failures that a deployment can cause.
addEventListener("unhandledrejection", checkOutdated); // Such as a module that is imported late.
addEventListener("file-missing", checkOutdated);
new MutationObserver(() => {
  if (html.dataset.engine === "failed" && !html.classList.contains("too-old")) checkOutdated();
}).observe(html, { attributeFilter: ["data-engine"] });
onPress(document, ".loader button", () => {
  if (outdated) location.reload();
});

// The worker's answers.
try {
  navigator.serviceWorker.onmessage = ({ data }) => {
    // With no `state`, an older worker has answered, since the new one could not be installed.
    show(data.state ?? "old");
    if (data.wanted === "all" && !["saving", "updating", "all"].includes(data.state)) ownUp(data.isFull);
  };
} catch {
  // Not HTTPS, or storage is refused. `keep` says so.
}
