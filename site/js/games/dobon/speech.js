// How a voice says cards.

/** @import { GameSpeech } from "../hooks.js" */

const SUITS = { "♠": "suit.spades", "♥": "suit.hearts", "♦": "suit.diamonds", "♣": "suit.clubs" };
const RANKS = { A: "suit.ace", J: "suit.jack", Q: "suit.queen", K: "suit.king" };

/** @type {GameSpeech["pieceText"]} */
export const pieceText = (element) => (element.matches(".piece-name") && element.textContent) || undefined;

/** @type {GameSpeech["namePieces"]} */
export function namePieces(line, say) {
  /** @type {(keys: Record<string, string>, sign: string) => string} */
  const named = (keys, sign) => (keys[sign] ? say(keys[sign]) : sign);
  return line
    .replace(/([♠♥♦♣])(10|[2-9AJQK])/g, (_, suit, rank) => {
      return ` ${say("suit.card", { suit: named(SUITS, suit), rank: named(RANKS, rank) })} `;
    })
    .replace(/[♠♥♦♣]/g, (suit) => ` ${named(SUITS, suit)} `)
    .replace(/ +/g, " ")
    .replace(/(\w? ?)\b([AJQK])\b( [a-z])?/g, (all, before, rank, after = "") => {
      const isArticle = rank === "A" && after && !before.trim();
      return isArticle ? all : before + named(RANKS, rank) + after;
    });
}
