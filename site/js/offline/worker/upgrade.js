// Takes over from the service workers of 5ce938b and 4021372, which saved every file unpacked: up to 70 MB.

import { isForLackOfRoom, save } from "./saving.js";
import { LATEST, ROOT } from "./version.js";

const OLD_CACHE = `asobikata:${ROOT.pathname}:offline`;

/** Saves all that worked offline before. If the network fails this throws, and the old worker stays with its copy. */
export async function saveWhatWasSaved() {
  const record = await caches.match(`${ROOT}?kept`, { cacheName: OLD_CACHE });
  if (!record) return;
  const { withGames } = await record.json();
  const leftOut = withGames ? ["common"] : ["common", "games", "editor"];
  const groups = Object.keys(LATEST.groups).filter((group) => !leftOut.includes(group));
  try {
    await save(groups);
  } catch (error) {
    if (!isForLackOfRoom(error)) throw error;
    // There is no room for both. The page that is open will ask for what it needs.
    const old = await caches.open(OLD_CACHE);
    for (const key of await old.keys()) await old.delete(key);
  }
}

export function hasOldCache() {
  return caches.has(OLD_CACHE);
}

export function deleteOldCache() {
  return caches.delete(OLD_CACHE);
}
