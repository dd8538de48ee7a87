// Tells service-worker.js when to download, and the visitor what works offline.
// `<html data-offline>` is "none", "saving", "pages", "all", "old", "updating" or "refused".

import { all, html, notify, one, onPress, plain, root } from "./dom.js";

const SETTLE_MS = 1000;
const saveData = /** @type {any} */ (navigator).connection?.saveData;
let settled = false;
let pressed = false;
let outdated = false;

/** @param {string} state */
function show(state) {
  const news = ["saving", "updating"].includes(html.dataset.offline ?? "") && (pressed || state === "all");
  html.dataset.offline = state;
  for (const line of all("#offline p")) {
    const current = line.classList.toggle("current", line.dataset.state === state);
    // Added to what is being said, so as not to cut off a move.
    if (current && news) one("#announcer").append(` ${plain(one("span", line))}`);
  }
}

/** Returns whether the page still needs the network for itself. */
function isLoading() {
  return !settled || html.dataset.engine === "loading";
}

/** Returns how much to download. @returns {"nothing" | "pages" | "games"} */
function wanted() {
  if (pressed) return "games";
  if (saveData) return "nothing";
  return html.dataset.engine === "ready" ? "games" : "pages";
}

/** Registers the worker, or looks for a newer one, and then asks it to save the site. */
async function keep() {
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
  const isInstalling = ["parsed", "installing"].includes(newest.state);
  newest.onstatechange = isInstalling ? () => askNewestWorker(registration) : null;
  if (!isInstalling) newest.postMessage({ keep: wanted() });
}

/** A deployment may have removed files that this page never loaded, and then only a reload can help. */
async function checkOutdated() {
  const folders = [...new Set(html.outerHTML.match(/(assets|runtime|engine|puzzles[\w-]*)-[0-9a-f]{12}\//g))];
  try {
    const response = await fetch(location.href, { cache: "no-cache" });
    const text = await response.text();
    outdated = response.ok && text.includes("data-root") && folders.some((folder) => !text.includes(folder));
  } catch {
    return;
  }
  if (!outdated) return;
  const { content } = /** @type {HTMLTemplateElement} */ (one("#outdated"));
  const copy = (/** @type {string} */ part) => /** @type {HTMLElement} */ (one(part, content).cloneNode(true));
  const failures = all(".loader .failure p");
  for (const failure of failures) failure.replaceChildren(copy(".retry"));
  if (!failures.some((failure) => failure.checkVisibility())) notify(copy(".reload"));
}

function settle() {
  setTimeout(() => {
    settled = true;
    keep();
  }, SETTLE_MS);
}

if (document.readyState === "complete") settle();
else addEventListener("load", settle);
addEventListener("online", keep);
addEventListener("unhandledrejection", checkOutdated); // Such as a module that is imported late.
new PerformanceObserver((list) => {
  const requests = /** @type {PerformanceResourceTiming[]} */ (list.getEntries());
  if (requests.some(({ name, responseStatus }) => responseStatus === 404 && name.includes("/puzzles-")))
    checkOutdated();
}).observe({ type: "resource" });
new MutationObserver(() => {
  if (html.dataset.engine === "failed") checkOutdated();
  keep();
}).observe(html, { attributeFilter: ["data-engine"] });
onPress(document, ".loader button", () => outdated && location.reload());
onPress(document, "#offline button", () => {
  pressed = true;
  one("#offline").focus(); // The button is about to go.
  keep();
});
try {
  navigator.serviceWorker.onmessage = ({ data }) => show(data.offline);
} catch {
  // Not HTTPS, or storage is refused. `keep` says so.
}
