// The helper's stored game. A tap is saved first, and waits there until Python has taken it.
// All tabs and learners share the one game. helper/sheet.py says what a sheet holds.

import { ask } from "../python/engine.js";
import { html } from "../ui/dom.js";
import { adoptFromLearners } from "./device.js";
import { headsByName } from "./faces.js";
import { ownName } from "./learners.js";
import { mergeHelpers } from "./merges.js";
import { requestPersistence } from "./persistence.js";
import { raw, StoredValue } from "./store.js";
import { TabValue } from "./tab-value.js";
import * as unsaved from "./unsaved.js";

/** @import { HelperScreen, Refused, StoredHelper, StoredTap } from "../python/protocol.js" */
/** @import { Helper } from "./merges.js" */
/** @typedef {{board?: string, spoken?: string, news?: string, trouble: string | null, taps: StoredTap[]}} Shown */

/** @type {StoredValue<Helper>} */
export const storedHelper = new StoredValue(
  `table:${html.dataset.game}`,
  () => /** @type {StoredHelper} */ ({ sheet: null, earlier: null, draft: "", taps: [] }),
);
adoptFromLearners(storedHelper.name, ownName(""));

export const now = () => Math.floor(Date.now() / 1000);

/** @type {{text: string | null, data: Helper} | undefined} */
let parsed;

/** Returns what is stored, which must not be changed. Hundreds of sheets are too many to parse at every look. */
export function current() {
  const text = raw(storedHelper.name);
  if (parsed?.text !== text) parsed = { text, data: storedHelper.read() };
  return parsed.data;
}

/** @param {Helper} data */
function write(data) {
  const isAlone = !unsaved.get(storedHelper.name); // A change that waits for room may be merged with another tab's.
  parsed = storedHelper.write(data) && isAlone ? { text: raw(storedHelper.name), data } : undefined;
}

/**
 * @param {string} press
 * @param {Record<string, string>} form
 */
export function save(press, form) {
  requestPersistence();
  const stored = current();
  write({ ...stored, taps: [...stored.taps, { press, at: now(), form }] });
}

/**
 * Returns Python's reply. The older sheets travel only if it asks for them, so that a tap stays quick.
 * @param {StoredHelper} stored
 * @returns {Promise<HelperScreen | Refused>}
 */
async function askPython(stored, lacksOlder = Boolean(stored.earlier && stored.older?.length)) {
  const request = { stored: lacksOlder ? { ...stored, older: [] } : stored, lacks_older: lacksOlder, now: now() };
  const reply = await ask("helper.show", { ...request, faces: headsByName() });
  if ("needs_older" in reply) return askPython(stored, false);
  if ("refused" in reply || !lacksOlder) return reply;
  return { ...reply, stored: { ...reply.stored, older: [...(stored.older ?? []), ...(reply.stored.older ?? [])] } };
}

/**
 * Has Python take the taps that wait in another copy, whose sheets then join those here.
 * @param {StoredHelper} copy
 */
async function takeIn(copy) {
  const reply = await askPython(copy);
  const { copies = [], ...latest } = current();
  const rest = copies.filter((one) => JSON.stringify(one) !== JSON.stringify(copy));
  if (rest.length === copies.length) return; // Another tab was quicker.
  write(mergeHelpers({ ...latest, copies: rest }, "refused" in reply ? { ...copy, taps: [] } : reply.stored));
}

/**
 * Has Python take the waiting taps and draw the game. Returns null if another tab changed the game meanwhile.
 * @returns {Promise<Shown | null>}
 */
export async function catchUp() {
  for (let copy = current().copies?.[0]; copy; copy = current().copies?.[0]) await takeIn(copy);
  const sent = current();
  const reply = await askPython(sent);
  const latest = current();
  const [taken, later] = [latest.taps.slice(0, sent.taps.length), latest.taps.slice(sent.taps.length)];
  if (latest !== sent && JSON.stringify({ ...latest, taps: taken }) !== JSON.stringify(sent)) return null;
  if (sent.taps.length) write({ ...("refused" in reply ? sent : reply.stored), taps: later });
  return "refused" in reply ? { trouble: reply.refused, taps: sent.taps } : { ...reply, taps: sent.taps };
}

// This tab's last picture, so that a reload shows the game, and takes taps, before Python is back.
// It is markup, so it stays out of the stored values, which a file can be imported into.
/** @type {TabValue<{stamp: string, board: string}>} */
const picture = new TabValue(`picture:${location.pathname}`);

function stamp() {
  const { sheet, draft } = current();
  return JSON.stringify([html.dataset.engineFolder, sheet, draft]);
}

/** @param {string} board */
export function keepPicture(board) {
  picture.write({ stamp: stamp(), board });
}

/** @returns {string} Empty unless it shows the game as it is stored. */
export function keptPicture() {
  const kept = picture.read();
  return kept?.stamp === stamp() ? kept.board : "";
}
