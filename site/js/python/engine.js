// The page's line to Python. Requests wait in order while it loads, and outlive a worker that crashes or sticks.
// `<html data-engine>` is "loading", "ready" or "failed", and any `loader` on the page (parts.html) follows it.

import { all, announce, html, isShown, onPress, plain, root, words } from "../ui/dom.js";
import { canRunPython } from "./support.js";

const STUCK_MS = 12_000;
const TRIES = 3;

/** @import { Ops, Ready, Refused } from "./protocol.js" */
/**
 * What a caller gives of a request. The rest comes from the page.
 * @template {keyof Ops} Op
 * @typedef {Omit<Ops[Op]["request"], "op" | "language" | "game">} Details
 */
/** @typedef {{request: object, resolve: (reply: any) => void, yields: boolean, tries: number}} Asked */

/** @type {Asked[]} */
const queue = [];
/** @type {Worker | null} */
let worker = null;
let booted = false;
let busy = false;
let watchdog = 0;

/**
 * @template {keyof Ops} Op
 * @param {Op} op
 * @param {Details<Op>} details
 * @returns {Promise<Ops[Op]["reply"] | Refused>}
 */
export function ask(op, details) {
  return enqueue(op, details, false);
}

/**
 * The same, but it gives way to any later request.
 * @template {keyof Ops} Op
 * @param {Op} op
 * @param {Details<Op>} details
 * @returns {Promise<Ops[Op]["reply"] | Refused | {cancelled: true}>}
 */
export function askUnlessOvertaken(op, details) {
  return enqueue(op, details, true);
}

/**
 * @param {string} op
 * @param {object} details
 * @param {boolean} yields
 * @returns {Promise<any>}
 */
function enqueue(op, details, yields) {
  return new Promise((resolve) => {
    const request = { op, language: html.lang, game: html.dataset.game, ...details };
    queue.push({ request, resolve, yields, tries: 0 });
    if (busy && queue[0].yields) worker?.postMessage({ cancel: true });
    if (!worker) start();
    send();
  });
}

/**
 * Loads Python before it is needed, unless the user is saving data.
 * @param {Ready["op"]} op
 */
export function warmUp(op) {
  const saving = /** @type {any} */ (navigator).connection?.saveData;
  if (!html.dataset.engine && !saving) ask(op, {});
}

function start() {
  if (!canRunPython()) return tooOld();
  html.dataset.engine = "loading";
  showProgress(0);
  worker = new Worker(new URL("../python/worker.js", import.meta.url), { type: "module" });
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    broken(event.message);
  });
  worker.addEventListener("message", ({ data }) => hear(data));
  worker.postMessage({ boot: { root: root.href, sizes: JSON.parse(html.dataset.python ?? "") } });
}

/** @param {{progress?: number, booted?: true, working?: true, reply?: string, crashed?: string, tooOld?: boolean}} message */
function hear(message) {
  if (message.progress !== undefined) return showProgress(message.progress);
  if (message.crashed) return message.tooOld ? tooOld() : broken(message.crashed);
  if (message.working) return expectAnswer();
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
  expectAnswer();
  worker?.postMessage({ request: JSON.stringify(queue[0].request) });
}

function expectAnswer() {
  clearTimeout(watchdog);
  // A second try gets longer, in case the request is only slow, as a huge record is on an old phone.
  watchdog = setTimeout(() => broken("No answer came."), STUCK_MS * 2 ** queue[0].tries);
}

function tooOld() {
  // The play page starts Python before the place for this message has arrived.
  if (document.readyState === "loading") return document.addEventListener("DOMContentLoaded", tooOld);
  for (const failure of all(".loader .failure")) {
    failure.replaceChildren(document.createElement("p"));
    failure.children[0].append(words("engine.too-old"));
  }
  html.classList.add("too-old");
  broken("This browser cannot run it.");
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
    const failure = all(".loader .failure p").find(isShown);
    if (failure) announce(plain(failure));
    return;
  }
  if (!queue.length) return;
  queue[0].tries += 1;
  // A request that keeps killing Python must not hold up those behind it.
  if (queue[0].tries >= TRIES) queue.shift()?.resolve({ refused: words("engine.gave-up").innerHTML });
  if (queue.length) start();
}

/** @param {number} fraction */
function showProgress(fraction) {
  for (const bar of all(".loader progress")) /** @type {HTMLProgressElement} */ (bar).value = fraction;
}

onPress(document, ".loader button", () => {
  if (!worker) start();
});
