// Marks parts of a text, for the styles to treat apart.

import { hooks } from "../games/hooks.js";

const NUMBERS = /\d+(?:(?: [+−×÷=] |-)\d+)+/;

/**
 * In a prompt or a reply: a sum, or a name such as 5-3, stays on one line if it fits on one; and a game may mark its pieces.
 * @param {Element} within
 */
export function markWords(within) {
  hooks.markPieces?.(within);
  wrapEach(within, NUMBERS, ".unbroken, svg", (span) => span.classList.add("unbroken"));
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
