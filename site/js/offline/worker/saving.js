// Decides what to save and what to delete, and says what works offline.

import { keysOf, presentKeys, RECORD, read, readSaved, remove, stillOpen, write, writeSaved } from "./cache.js";
import { download } from "./downloading.js";
import { filesOf, LATEST, ROOT } from "./version.js";

/** @typedef {"nothing" | "pages" | "games" | "all"} Wanted "pages" and "games" are of the page's own language. */

const ALL_GROUPS = Object.keys(LATEST.groups);
const NO_ROOM = `${ROOT}?no-room-for=${LATEST.name}`; // While this is stored, nothing is downloaded unasked.
const SPARE_ROOM = `${ROOT}?spare-room`;

/**
 * Saves what is wanted and fits, deletes what is no longer needed, and returns what works offline.
 * @param {Wanted} wanted
 * @param {string} language
 * @param {boolean} withEditor The page has loaded the editor's Python, which only "all" brings otherwise.
 * @param {(state: string) => void} tell Hears when a download begins.
 */
export async function keep(wanted, language, withEditor, tell) {
  if (wanted === "all") await remove(NO_ROOM);
  const before = await stateFor(language);
  const groups = {
    nothing: [],
    pages: [language],
    games: [language, "games", ...(withEditor ? ["editor"] : [])],
    all: [language, "games", ...ALL_GROUPS],
  }[wanted];
  let isFull = Boolean(await read(NO_ROOM));
  try {
    if (!isFull) await save(groups, () => tell(before === "old" ? "updating" : "saving"));
  } catch (error) {
    isFull = isForLackOfRoom(error);
    // After any other fault, what has arrived stays, and the next page goes on from there.
  }
  await sweep({ keepsUnfinished: !isFull });
  if (isFull) await write(NO_ROOM, "").catch(() => {}); // With no room even for this, no download can begin.
  const state = await stateFor(language);
  return { state: isFull && state === "none" ? "full" : state, isFull };
}

/**
 * Adds these groups to what is saved, one by one, so that those which fit are kept.
 * A new version takes the old one's place only when it has all the groups that the old one had.
 * @param {string[]} wanted
 * @param {() => void} [onDownload]
 */
export async function save(wanted, onDownload) {
  if (!wanted.length) return;
  const had = (await readSaved())?.groups ?? ["common", wanted[0]];
  const groups = [...new Set([...had, ...wanted])].filter((group) => ALL_GROUPS.includes(group));
  for (let count = groups.filter((group) => had.includes(group)).length; count <= groups.length; count++) {
    const [next, whole] = [groups.slice(0, count), await wholeGroups()];
    if (whole.isLatest && next.every((group) => whole.groups.includes(group))) continue;
    onDownload?.();
    await withRoomToSpare(async () => {
      await download(filesOf(LATEST, next));
      await writeSaved({ version: LATEST, groups: next });
    });
  }
}

/** @param {unknown} error */
export function isForLackOfRoom(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

/**
 * Runs a job with half a megabyte set aside. A learner's progress may share the quota, and must still fit afterwards.
 * @param {() => Promise<void>} job
 */
async function withRoomToSpare(job) {
  const noise = crypto.getRandomValues(new Uint8Array(65_536)); // Some browsers compress what they store.
  await write(SPARE_ROOM, new Blob(Array(8).fill(noise)));
  try {
    await job();
  } finally {
    await remove(SPARE_ROOM);
  }
}

/** Returns the saved groups, going by what is really in the cache. */
async function wholeGroups() {
  const [saved, present] = await Promise.all([readSaved(), presentKeys()]);
  if (!saved) return { groups: [], isLatest: false };
  const { version } = saved;
  const groups = saved.groups.filter((group) => keysOf({ version, groups: [group] }).every((key) => present.has(key)));
  return { groups, isLatest: version.name === LATEST.name };
}

/** @param {string} language */
async function stateFor(language) {
  const { groups, isLatest } = await wholeGroups();
  if (!groups.includes("common") || !groups.includes(language)) return "none";
  if (!isLatest) return "old";
  if (!groups.includes("games")) return "pages";
  return groups.length === ALL_GROUPS.length ? "all" : "games";
}

/** Deletes what neither the saved version nor an open tab can need. @param {{keepsUnfinished: boolean}} options */
async function sweep({ keepsUnfinished }) {
  const saved = await readSaved();
  const copies = saved ? [saved, ...(await stillOpen(saved.replaced))] : [];
  const unfinished = keepsUnfinished ? keysOf({ version: LATEST, groups: ALL_GROUPS }) : [];
  const needed = new Set([RECORD, NO_ROOM, ...copies.flatMap(keysOf), ...unfinished]);
  for (const key of await presentKeys()) {
    if (!needed.has(key)) await remove(key);
  }
}
