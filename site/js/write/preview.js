// The real lesson beside the text. It lies in a frame, whose script is pages/lesson-written.js.

import { html, one, root } from "../ui/dom.js";

/** @import { LessonPage, Place } from "../python/protocol.js" */

const frame = /** @type {HTMLIFrameElement} */ (one("#previewing iframe"));
/** @type {{page?: LessonPage, place?: Place}} */
let latest = {};
let [frameLanguage, isReady] = ["", false];

/** @param {{page?: LessonPage, place?: Place}} news */
function send(news) {
  if (isReady && latest.page) frame.contentWindow?.postMessage(news, location.origin);
}

/** Gets the frame ready while Python works. @param {string} language One of the site's. */
export function previewIn(language) {
  if (language === frameLanguage) return;
  [frameLanguage, isReady] = [language, false];
  // Unlike `src`, this adds no entry to the history.
  frame.contentWindow?.location.replace(new URL(`${language}/${html.dataset.game}/write/lesson/?preview`, root));
}

export const hasPreview = () => Boolean(latest.page);

/**
 * @param {LessonPage | undefined} page With none, the frame is blank.
 * @param {Place} [place]
 */
export function showPreview(page, place) {
  latest = { page, place };
  frame.style.visibility = page ? "" : "hidden";
  send(latest);
}

/** @param {Place | undefined} place */
export function turnPreviewTo(place) {
  if (!place || place === latest.place) return;
  latest.place = place;
  send({ place });
}

addEventListener("message", ({ source, data }) => {
  if (source !== frame.contentWindow || data !== "ready") return;
  isReady = true;
  send(latest);
});
