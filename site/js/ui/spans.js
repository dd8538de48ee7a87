// Marks parts of a text, for the styles to treat apart.

import { hooks } from "../games/hooks.js";

const UNBROKEN = /\d+(?:(?: [+−×÷=] |-)\d+){1,4}|[」）][ぁ-ん]/;
const ENDING = /^[ぁ-ん、。！？.,!?]/;

/**
 * In a beat, a prompt or a reply: no line breaks inside a short sum or a name such as 5-3, or before the particle that
 * follows a bracket or a small picture. A game may mark its pieces too.
 * @param {Element} within
 */
export function markWords(within) {
  hooks.markPieces?.(within);
  wrapEach(within, UNBROKEN, ".unbroken, svg, noscript", (span) => span.classList.add("unbroken"));
  for (const picture of within.querySelectorAll(":not(.unbroken) > svg[role=img]")) {
    const text = picture.nextSibling;
    if (!(text instanceof Text && ENDING.test(text.data))) continue;
    const span = Object.assign(document.createElement("span"), { className: "unbroken" });
    text.splitText(1);
    picture.replaceWith(span);
    span.append(picture, text);
  }
}

/**
 * Puts each match in the element's text into a span of its own.
 * @param {Element} within
 * @param {RegExp} pattern
 * @param {string} skipped A selector, which must match the spans once they are marked.
 * @param {(span: HTMLElement) => void} mark
 */
export function wrapEach(within, pattern, skipped, mark) {
  const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = /** @type {Text} */ (texts.currentNode);
    const found = pattern.exec(text.data);
    if (!found || text.parentElement?.closest(skipped)) continue;
    const [match, span] = [text.splitText(found.index), document.createElement("span")];
    match.splitText(found[0].length);
    match.replaceWith(span);
    span.append(match);
    mark(span);
  }
}
