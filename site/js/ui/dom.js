// Small helpers for the page: finding things, its words, and what it says aloud.

import { respell } from "./spelling.js";

export const html = document.documentElement;
/** The site's own address, under whatever path it is hosted. */
export const root = new URL(html.dataset.root ?? "", location.href);

/**
 * Returns an element that the template is known to hold.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function one(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return /** @type {T} */ (found);
}

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T[]}
 */
export function all(selector, within = document) {
  return /** @type {T[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * Calls `act` for a click on anything that matches, now or later.
 * @param {EventTarget} within
 * @param {string} selector
 * @param {(pressed: HTMLElement, event: MouseEvent) => void} act
 */
export function onPress(within, selector, act) {
  within.addEventListener("click", (event) => {
    const pressed = /** @type {HTMLElement | null} */ (/** @type {Element} */ (event.target).closest(selector));
    if (pressed && pressed.getAttribute("aria-disabled") !== "true") act(pressed, /** @type {MouseEvent} */ (event));
  });
}

/**
 * Returns a wording, with the details in its slots as text. The build finds the key in the script, and puts its wording
 * on the page.
 * @param {string} key Written out in full.
 * @param {Record<string, string | number>} [details]
 */
export function words(key, details = {}) {
  const source = /** @type {HTMLTemplateElement} */ (one("#words")).content;
  const copy = /** @type {HTMLElement} */ (one(`[data-words="${key}"]`, source).cloneNode(true));
  for (const slot of copy.querySelectorAll("slot")) slot.replaceWith(String(details[slot.name]));
  return respell(copy);
}

/** @param {string} markup From the engine, which has escaped all text in it. */
export function fromMarkup(markup) {
  return respell(Object.assign(document.createElement("div"), { innerHTML: markup }));
}

/**
 * Returns an element's text for a place that cannot show readings: in kana, unless the reader has chosen kanji.
 * @param {HTMLElement} element
 */
export function readable(element) {
  return textOf(element, html.dataset.reading === "kanji" ? "kanji" : "kana");
}

/**
 * Returns an element's text without its readings. Markup that has only just come may not have been respelt yet.
 * @param {HTMLElement} element
 */
export const plain = (element) => textOf(element, html.dataset.reading);

/**
 * @param {HTMLElement} element
 * @param {string | undefined} spelling
 */
function textOf(element, spelling) {
  const copy = respell(/** @type {HTMLElement} */ (element.cloneNode(true)), spelling);
  for (const reading of all("rt", copy)) reading.remove();
  return copy.textContent ?? "";
}

/**
 * Says something through the page's one live region.
 * @param {string} text
 */
export function announce(text) {
  const region = one("#announcer");
  // A modal dialog hides all else from a screen reader.
  const place = all("dialog[open]").at(-1) ?? document.body;
  if (region.parentNode !== place) place.append(region);
  // New nodes are spoken even when the words are the same as before.
  region.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}

/**
 * Shows a message about the site itself until it is dismissed.
 * @param {HTMLElement} message
 */
export function notify(message) {
  one("#notice p").replaceChildren(message);
  one("#notice").hidden = false;
  announce(plain(message));
}

/**
 * Hands the user a file.
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content, type = "text/plain;charset=utf-8") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {Map<string, Promise<unknown>>} */
const lateStyles = new Map();

/** @param {string} name Of a style sheet that the page did not begin with. */
export function loadStyles(name) {
  const loading =
    lateStyles.get(name) ??
    new Promise((onload, reject) => {
      const href = new URL(`${html.dataset.styles}${name}.css`, root).href;
      const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload });
      link.onerror = () => {
        link.remove();
        lateStyles.delete(name);
        reject(new Error(`${href} did not load.`));
      };
      document.head.append(link);
    });
  lateStyles.set(name, loading);
  return loading;
}

/** Returns a random whole number, small enough for Python in the browser to be quick with. */
export function randomInt() {
  return crypto.getRandomValues(new Uint32Array(1))[0] >>> 2;
}

/** @param {Element} element */
export const isShown = (element) => element.getClientRects().length > 0;
