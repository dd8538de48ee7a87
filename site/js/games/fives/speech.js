// How a voice says tiles.

/** @import { GameSpeech } from "../hooks.js" */

/** @type {GameSpeech["pieceText"]} */
export const pieceText = (element) => (element.matches(".tile") && element.getAttribute("aria-label")) || undefined;

/** @type {GameSpeech["namePieces"]} */
export const namePieces = (line, say) =>
  line.replace(/\b([0-6])-([0-6])\b/g, (_, one, other) => say("task.say-tile", { one, other }));
