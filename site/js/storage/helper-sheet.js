// The helper's stored game. A tap is saved first, and waits there until Python has taken it.
// All tabs and learners share the one game. helper/sheet.py says what a sheet holds.

import { ask } from "../python/engine.js";
import { html } from "../ui/dom.js";
import { adoptFromLearners } from "./device.js";
import { askToKeep } from "./lasting.js";
import { ownName } from "./learners.js";
import { Shelf } from "./store.js";

/** @import { StoredHelper, StoredTap } from "../python/protocol.js" */
/** @typedef {{board?: string, spoken?: string, news?: string, trouble: string | null, taps: StoredTap[]}} Shown */

/** @type {Shelf<StoredHelper>} */
export const shelf = new Shelf(
  `table:${html.dataset.game}`,
  () => /** @type {StoredHelper} */ ({ sheet: null, earlier: null, draft: "", taps: [] }),
);
adoptFromLearners(shelf.name, ownName(""));

export const now = () => Math.floor(Date.now() / 1000);

/**
 * @param {string} press
 * @param {Record<string, string>} form
 */
export function save(press, form) {
  askToKeep();
  shelf.update((stored) => stored.taps.push({ press, at: now(), form }));
}

/**
 * Has Python take the waiting taps and draw the game. Gives nothing if another tab changed the game meanwhile.
 * @returns {Promise<Shown | null>}
 */
export async function catchUp() {
  const sent = shelf.read();
  const reply = await ask("helper.show", { stored: sent, now: now() });
  const latest = shelf.read();
  const later = latest.taps.splice(sent.taps.length);
  if (JSON.stringify(latest) !== JSON.stringify(sent)) return null;
  if (sent.taps.length) shelf.write({ ...("refused" in reply ? sent : reply.stored), taps: later });
  return "refused" in reply ? { trouble: reply.refused, taps: sent.taps } : { ...reply, taps: sent.taps };
}

// This tab's last picture, so that a reload shows the game, and takes taps, before Python is back.
// It is markup, so it stays off the shelves, which a file can be imported into.
const PICTURE = `asobikata:${location.pathname}:picture`;

function stamp() {
  const { sheet, draft } = shelf.read();
  return JSON.stringify([html.dataset.engineFolder, sheet, draft]);
}

/** @param {string} board */
export function keepPicture(board) {
  try {
    sessionStorage.setItem(PICTURE, JSON.stringify({ stamp: stamp(), board }));
  } catch {
    // A reload then waits for Python.
  }
}

/** @returns {string} Empty unless it shows the game as it is stored. */
export function keptPicture() {
  try {
    const kept = JSON.parse(sessionStorage.getItem(PICTURE) ?? "{}");
    return kept.stamp === stamp() ? kept.board : "";
  } catch {
    return "";
  }
}
