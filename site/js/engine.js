// The page's line to Python. Requests wait in order while it loads, and outlive a worker that crashes or sticks.
// `<html data-engine>` is "loading", "ready" or "failed", and any `loader` on the page (parts.html) follows it.

import { all, announce, html, onPress, plain, root, words } from "./dom.js";

const STUCK_MS = 12_000;
const TRIES = 3;

/** @typedef {{request: Record<string, unknown>, resolve: (reply: any) => void, yields: boolean, tries: number}} Asked */

/** @type {Asked[]} */
const queue = [];
/** @type {Worker | null} */
let worker = null;
let booted = false;
let busy = false;
let watchdog = 0;

/**
 * Asks for an op of engine/asobikata/worker. Any reply may be `{refused: HTML}`.
 * @param {string} op
 * @param {Record<string, unknown>} [details]
 * @param {boolean} [yields] Give way to any later request, with the reply `{cancelled: true}`.
 * @returns {Promise<any>}
 */
export function ask(op, details = {}, yields = false) {
  return new Promise((resolve) => {
    queue.push({
      request: { op, language: html.lang, game: html.dataset.game, ...details },
      resolve,
      yields,
      tries: 0,
    });
    if (busy && queue[0].yields) worker?.postMessage({ cancel: true });
    if (!worker) start();
    send();
  });
}

/**
 * Loads Python before it is needed, unless the visitor is saving data.
 * @param {string} op A request that brings in what the page will use.
 */
export function warmUp(op) {
  const saving = /** @type {any} */ (navigator).connection?.saveData;
  if (!html.dataset.engine && !saving) ask(op);
}

function start() {
  html.dataset.engine = "loading";
  showProgress(0);
  const { runtime, engineFolder, sizes } = html.dataset;
  const folders = { runtime: new URL(runtime ?? "", root).href, engine: new URL(engineFolder ?? "", root).href };
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    broken(event.message);
  });
  worker.addEventListener("message", ({ data }) => hear(data));
  worker.postMessage({ boot: { ...folders, sizes: JSON.parse(sizes ?? "") } });
}

/** @param {{progress?: number, booted?: true, working?: true, reply?: string, crashed?: string}} message */
function hear(message) {
  if (message.progress !== undefined) return showProgress(message.progress);
  if (message.crashed) return broken(message.crashed);
  if (message.working) return watch();
  clearTimeout(watchdog);
  booted = true;
  busy = false;
  if (message.reply) {
    if (html.dataset.engine !== "ready") html.dataset.engine = "ready";
    queue.shift()?.resolve(JSON.parse(message.reply));
  }
  send();
}

function send() {
  if (!booted || busy) return;
  while (queue.length > 1 && queue[0].yields) queue.shift()?.resolve({ cancelled: true });
  if (!queue.length) return;
  busy = true;
  watch();
  worker?.postMessage({ request: JSON.stringify(queue[0].request) });
}

function watch() {
  clearTimeout(watchdog);
  // A second try gets longer, in case the request is only slow, as a huge record is on an old phone.
  watchdog = setTimeout(() => broken("No answer came."), STUCK_MS * 2 ** queue[0].tries);
}

/** @param {string} why */
function broken(why) {
  console.warn(`The engine stopped: ${why}`);
  clearTimeout(watchdog);
  worker?.terminate();
  const wasRunning = booted;
  [worker, booted, busy] = [null, false, false];
  if (!wasRunning) {
    html.dataset.engine = "failed";
    const failure = all(".loader .failure p").find((message) => message.checkVisibility());
    if (failure) announce(plain(failure));
    return;
  }
  // A request that keeps killing Python must not hold up those behind it.
  if (queue.length && ++queue[0].tries >= TRIES) queue.shift()?.resolve({ refused: words("engine.gave-up").innerHTML });
  if (queue.length) start();
}

/** @param {number} fraction */
function showProgress(fraction) {
  for (const bar of all(".loader progress")) /** @type {HTMLProgressElement} */ (bar).value = fraction;
}

onPress(document, ".loader button", () => {
  if (!worker) start();
});
