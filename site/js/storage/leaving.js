// Has the browser ask before a tab is closed, or leaves the site, with changes that still wait for room.

import { root } from "../ui/dom.js";
import * as unsaved from "./unsaved.js";

const AT_ONCE_MS = 1000; // A link that has led nowhere by then was not followed.
let setOffAt = Number.NEGATIVE_INFINITY; // For another of the site's pages.

/** @param {BeforeUnloadEvent} event */
function ask(event) {
  const staysOnSite = event.timeStamp - setOffAt < AT_ONCE_MS;
  setOffAt = Number.NEGATIVE_INFINITY;
  if (!unsaved.names().length || (staysOnSite && unsaved.outlastThePage())) return;
  event.preventDefault();
  event.returnValue = true; // For Chrome before 119.
}

/**
 * The listener is there only while it is needed, since it keeps a page out of Firefox's back/forward cache.
 * @param {boolean} isWanted
 */
export function askBeforeLeaving(isWanted) {
  if (isWanted) addEventListener("beforeunload", ask);
  else removeEventListener("beforeunload", ask);
}

/**
 * @param {Event} event
 * @param {string} address
 */
function noteWayOut(event, address) {
  const isOnThisPage = address.startsWith(`${location.href.split("#")[0]}#`);
  if (address.startsWith(root.href) && !isOnThisPage && !event.defaultPrevented) setOffAt = event.timeStamp;
}

addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest?.("a");
  if (link?.href) noteWayOut(event, String(link.href));
});
// Only this tells of a script that goes to another page. A browser without it asks then too.
/** @type {any} */ (globalThis).navigation?.addEventListener("navigate", (/** @type {any} */ event) => {
  if (!event.destination.sameDocument) noteWayOut(event, event.destination.url);
});
