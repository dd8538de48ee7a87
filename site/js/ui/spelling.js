// Rewrites markup for the way in which the reader wants Japanese written. It can always be rewritten back.
//
//   ruby, kanji   <ruby>手札<rt>てふだ</rt></ruby>を<wbr>…            <title data-kana="…">
//   kana          <ruby data-kanji="手札">てふだ</ruby>を<wbr data-spaced> …   <title data-kanji="…">
//
// In kana, a word in katakana also gets its reading: <span data-hiragana="かーど">カード</span>.
// The text itself changes, and not just its style, so that a search, a copy and a screen reader all get kana.

import { wrapEach } from "./spans.js";

/** @typedef {"kana" | "ruby" | "kanji"} Reading */

const NEEDS_NO_SPACE = /[\s、。：）]$/; // Japanese punctuation brings its own.
const KATAKANA = /[ァ-ヶ][ァ-ヶー]*/;
const UNMARKED = "[data-hiragana], .spoken, .icon-button, svg, title, textarea, noscript, pre";

/**
 * @template {Element} T
 * @param {T} within
 * @param {string} [reading]
 */
export function respell(within, reading = document.documentElement.dataset.reading) {
  const each = (/** @type {string} */ selector, /** @type {(part: HTMLElement) => void} */ change) => {
    for (const part of within.querySelectorAll(selector)) change(/** @type {HTMLElement} */ (part));
  };
  if (reading === "kana") {
    each("ruby:not([data-kanji])", rubyToKana);
    each("wbr:not([data-spaced])", addSpace);
    each("[data-kana]", textToKana);
    wrapEach(within, KATAKANA, UNMARKED, giveHiragana);
  } else {
    each("[data-hiragana]", (word) => word.replaceWith(...word.childNodes));
    each("ruby[data-kanji]", kanaToRuby);
    each("wbr[data-spaced]", removeSpace);
    each("[data-kanji]", textToKanji);
    each("rt:not([aria-hidden])", (rt) => rt.setAttribute("aria-hidden", "true")); // Or each word is spoken twice.
  }
  return within;
}

/** @param {HTMLElement} word */
function giveHiragana(word) {
  const lower = (/** @type {string} */ letter) => String.fromCharCode(letter.charCodeAt(0) - 0x60);
  word.dataset.hiragana = word.textContent?.replace(/[ァ-ヶ]/g, lower);
}

/** @param {HTMLElement} ruby */
function rubyToKana(ruby) {
  const kana = ruby.querySelector("rt")?.textContent ?? "";
  ruby.dataset.kanji = ruby.firstChild?.textContent ?? "";
  ruby.textContent = kana;
}

/** @param {HTMLElement} ruby */
function kanaToRuby(ruby) {
  const reading = document.createElement("rt");
  reading.textContent = ruby.textContent;
  ruby.replaceChildren(ruby.dataset.kanji ?? "", reading);
  delete ruby.dataset.kanji;
}

/** @param {HTMLElement} boundary */
function addSpace(boundary) {
  const isWanted = !NEEDS_NO_SPACE.test(boundary.previousSibling?.textContent ?? "");
  boundary.dataset.spaced = isWanted ? "yes" : "";
  if (!isWanted) return;
  if (boundary.nextSibling instanceof Text) boundary.nextSibling.insertData(0, " ");
  else boundary.after(" ");
}

/** @param {HTMLElement} boundary */
function removeSpace(boundary) {
  const after = boundary.nextSibling;
  if (boundary.dataset.spaced && after instanceof Text) {
    if (after.length > 1) after.deleteData(0, 1);
    else after.remove();
  }
  delete boundary.dataset.spaced;
}

/** @param {HTMLElement} element */
function textToKana(element) {
  element.dataset.kanji = element.textContent ?? "";
  element.textContent = element.dataset.kana ?? "";
  delete element.dataset.kana;
}

/** @param {HTMLElement} element */
function textToKanji(element) {
  element.dataset.kana = element.textContent ?? "";
  element.textContent = element.dataset.kanji ?? "";
  delete element.dataset.kanji;
}
