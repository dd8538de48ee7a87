// What is on the page, as a voice should say it: readings for kanji, and words for pieces and signs.

import { hooks } from "../games/hooks.js";
import { html, words } from "./dom.js";

const BLOCKS = "p, li, h2, h3, tr, dt, dd, div, small, button, summary";
/** @type {Record<string, string>} */
const SIGNS = { "+": "task.say-plus", "−": "task.say-minus", "×": "task.say-times", "÷": "task.say-divided" };
const WIDE = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef";
const BESIDE_WIDE = new RegExp(` ?([${WIDE}]) ?`, "g");

/** @type {import("../games/hooks.js").GameSpeech | undefined} */
let gameSpeech;

/** Loads the game's way of saying its pieces. */
export async function loadGameSpeech() {
  gameSpeech = await hooks.loadSpeech?.();
}

/**
 * @param {Node} node
 * @returns {string} With a line for each block.
 */
function textOf(node) {
  if (!(node instanceof Element)) return node instanceof Text ? node.data.replace(/\s+/g, " ") : "";
  if (node.matches("ruby")) return (node.querySelector("rt") ?? node).textContent ?? "";
  const piece = gameSpeech?.pieceText(node);
  if (piece) return ` ${piece} `;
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
 * Returns the line with words for its pieces and signs.
 * @param {string} line
 */
function inWords(line) {
  const bare = line.replace(/[\ufe0e\ufe0f\u200b\u2060]/g, "");
  return (gameSpeech?.namePieces(bare, say) ?? bare)
    .replace(/ +/g, " ")
    .replace(/[+−×÷]| - /g, (sign) => ` ${say(SIGNS[sign === " - " ? "−" : sign])} `)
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
