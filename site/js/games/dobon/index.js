// What Dobon adds to the shared scripts.

import { wrapEach } from "../../ui/spans.js";
import { hooks } from "../hooks.js";

const SUITS = { "♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs" };

hooks.loadMotion = async () => await import("./motion.js");
hooks.loadSpeech = async () => await import("./speech.js");
hooks.markPieces = (words) =>
  wrapEach(words, /[♠♥♦♣](10|[2-9AJQK])/, ".piece-name, noscript", (name) => {
    name.className = `piece-name suit-${SUITS[/** @type {keyof typeof SUITS} */ (String(name.textContent)[0])]}`;
  });
