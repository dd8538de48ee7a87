// What a game may add to the shared scripts. Every page of a game runs games/NAME/index.js, if there is one, which
// fills in `hooks`. Each part is optional, and a game may have no scripts at all.

/** @import { UiEvent } from "../python/protocol.js" */
/** @import { Sounds } from "../motion/sound.js" */
/** @import { Timeline } from "../motion/timeline.js" */

/**
 * @typedef {object} Hooks
 * @property {() => Promise<GameMotion>} [loadMotion]
 * @property {() => Promise<GameSpeech>} [loadSpeech]
 * @property {(words: Element) => void} [markPieces] Gives the names of pieces in a prompt or a reply their look.
 * @property {(view: Element) => boolean} [isCramped] Whether a task's table has become too small to read with ease.
 */

/**
 * Each function plans motion on the timeline. Times are milliseconds from its start.
 * @typedef {object} GameMotion
 * @property {(timeline: Timeline, landed: number) => void} [afterPlay] Holds back what a play leads to until it lands.
 * @property {(timeline: Timeline, at: number) => number} [countScore] Builds the sum, term by term, and returns
 *   when it has.
 * @property {(timeline: Timeline, call: Call) => number} [showCall] Shows why a call is good, and returns when it has.
 * @property {(timeline: Timeline, event: UiEvent, at: number) => {end: number, source?: Element}} [showResult] Shows
 *   what a hand came to. Returns when it has, and where any points fly from.
 * @property {Sounds} [sounds] For the events whose sound motion/sound.js does not have.
 */

/**
 * @typedef {object} Call
 * @property {boolean} isNews False if the player has already seen her own call announced.
 * @property {number} leaves When its first piece leaves the hand.
 * @property {number} landed When its last piece is down.
 */

/**
 * @typedef {object} GameSpeech
 * @property {(element: Element) => string | undefined} pieceText Returns the text of an element that is a piece.
 * @property {(line: string, say: Say) => string} namePieces Returns the line with its pieces written as words.
 * @typedef {(key: string, details?: Record<string, string>) => string} Say Returns a wording as it is spoken.
 */

/** @type {Hooks} */
export const hooks = {};

/** @type {GameMotion} Empty until it has loaded. */
export const gameMotion = {};

export async function loadGameMotion() {
  try {
    Object.assign(gameMotion, await hooks.loadMotion?.());
  } catch {
    // The shared motion plays without it.
  }
}
