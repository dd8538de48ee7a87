// What is on the page, as a voice should say it: readings for kanji, and words for pieces and signs.

import { html, words } from "./dom.js";

const BLOCKS = "p, li, h2, h3, tr, dt, dd, div, small, button, summary";
const SIGNS = { "+": "task.say-plus", "−": "task.say-minus", "×": "task.say-times", "÷": "task.say-divided" };
const SUITS = { "♠": "suit.spades", "♥": "suit.hearts", "♦": "suit.diamonds", "♣": "suit.clubs" };
const RANKS = { A: "suit.ace", J: "suit.jack", Q: "suit.queen", K: "suit.king" };
const WIDE = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef";
const BESIDE_WIDE = new RegExp(` ?([${WIDE}]) ?`, "g");

/**
 * @param {Node} node
 * @returns {string} With a line for each block.
 */
function textOf(node) {
  if (!(node instanceof Element)) return node instanceof Text ? node.data.replace(/\s+/g, " ") : "";
  if (node.matches("ruby")) return (node.querySelector("rt") ?? node).textContent ?? "";
  if (node.matches(".tile[aria-label]")) return ` ${node.getAttribute("aria-label")} `;
  if (node.matches(".card-name")) return ` ${node.textContent} `;
  if (node.matches("details:not([open])")) return `\n${textOf(node.children[0])}\n`;
  if (node.matches("img")) return `\n${node.getAttribute("alt")}\n`;
  if (node.matches("svg, [hidden]") || (node.isConnected && getComputedStyle(node).display === "none")) return "";
  const inside = [...node.childNodes].map(textOf).join("");
  if (node.matches("th, td")) return `${inside}, `;
  return node.matches(BLOCKS) ? `\n${inside}\n` : inside;
}

/**
 * @param {string} key
 * @param {Record<string, string>} [details]
 */
const say = (key, details) => textOf(words(key, details));

/**
 * @param {Record<string, string>} keys
 * @param {string} sign
 */
const named = (keys, sign) => (keys[sign] ? say(keys[sign]) : sign);

/** @param {string} line */
function inWords(line) {
  return line
    .replace(/[\ufe0e\ufe0f\u200b\u2060]/g, "")
    .replace(/([♠♥♦♣])(10|[2-9AJQK])/g, (_, suit, rank) => {
      return ` ${say("suit.card", { suit: named(SUITS, suit), rank: named(RANKS, rank) })} `;
    })
    .replace(/[♠♥♦♣]/g, (suit) => ` ${named(SUITS, suit)} `)
    .replace(/ +/g, " ")
    .replace(/(\w? ?)\b([AJQK])\b( [a-z])?/g, (all, before, rank, after = "") => {
      const isArticle = rank === "A" && after && !before.trim();
      return isArticle ? all : before + named(RANKS, rank) + after;
    })
    .replace(/\b([0-6])-([0-6])\b/g, (_, one, other) => say("task.say-tile", { one, other }))
    .replace(/[+−×÷]| - /g, (sign) => ` ${named(SIGNS, sign === " - " ? "−" : sign)} `)
    .replace(/[=＝]/g, () => ` ${say("task.say-equals")} `)
    .replace(/[★→]/g, (sign) => (sign === "★" ? say("task.say-star") : ", "));
}

/**
 * Returns one passage for each paragraph, since a voice pauses between them and may give up on a long one.
 * @param {Element} part
 */
export function passagesOf(part) {
  const language = part.closest("[lang]")?.getAttribute("lang") ?? html.lang;
  // The page has the words for signs in its own language only.
  const lines = textOf(part)
    .split("\n")
    .map((line) => (language === html.lang ? inWords(line) : line));
  return lines
    .map((line) =>
      line
        .replace(/ +/g, " ")
        .replace(BESIDE_WIDE, "$1")
        .replace(/ ([,.:;!?])/g, "$1")
        .trim(),
    )
    .filter(Boolean)
    .map((text) => ({ text, language }));
}
