// The cache, and the record in it of which version is saved.
//
// Two workers can run at once: the active one answers requests, and a newer one saves while it waits.
// So an older worker must be able to read what a newer one stores.

import { filesOf, ROOT, urlOf, worker } from "./version.js";

/** @import { SiteFile, Version } from "./version.js" */
/** @typedef {{version: Version, groups: string[]}} Copy The groups that are saved of a version. */
/** @typedef {Copy & {tabs: string[]}} Replaced A copy that is kept only for the tabs that were open with it. */
/** @typedef {Copy & {replaced: Replaced[]}} Saved The copy that is used offline. */

const CACHE = `asobikata:${ROOT.pathname}:saved`; // One owner's sites share an origin.
export const RECORD = `${ROOT}?saved`;

/** Returns a file's key. It has the hash, so that two versions of a picture can lie side by side. @param {SiteFile} file */
export function keyOf({ path, hash }) {
  return `${urlOf(path)}?${hash}`;
}

/** @param {Copy} copy */
export function keysOf({ version, groups }) {
  return filesOf(version, groups).map(keyOf);
}

/** Returns the stored response, if any. A cache that is refused or broken counts as empty. @param {string} key */
export function read(key) {
  return caches.match(key, { cacheName: CACHE }).catch(() => undefined);
}

/** @param {string} key @param {BodyInit} body @param {string} [type] */
export async function write(key, body, type = "") {
  await (await caches.open(CACHE)).put(key, withoutExpiry(body, type));
}

/**
 * Returns a response without the host's max-age, with which a tab would go on showing an old picture.
 * @param {BodyInit | null} body
 * @param {string | null} type
 */
export function withoutExpiry(body, type) {
  return new Response(body, { headers: { "Content-Type": type ?? "", "Cache-Control": "no-cache" } });
}

/** @param {string} key */
export async function remove(key) {
  await (await caches.open(CACHE)).delete(key);
}

export async function presentKeys() {
  const requests = await (await caches.open(CACHE)).keys();
  return new Set(requests.map(({ url }) => url));
}

/** @returns {Promise<Saved | undefined>} */
export async function readSaved() {
  return (await read(RECORD))?.json().catch(() => undefined);
}

/** Makes this copy the one that is used offline, in a single write. @param {Copy} copy */
export async function writeSaved(copy) {
  const saved = await readSaved();
  const replaced = saved?.replaced ?? [];
  if (saved && saved.version.name !== copy.version.name) {
    replaced.push({ version: saved.version, groups: saved.groups, tabs: await openTabs() });
  }
  await write(RECORD, JSON.stringify({ ...copy, replaced: await stillOpen(replaced) }));
}

/** Returns the replaced copies that an open tab may still be using. @param {Replaced[]} replaced */
export async function stillOpen(replaced) {
  const open = await openTabs();
  return replaced.filter(({ tabs }) => tabs.some((id) => open.includes(id)));
}

async function openTabs() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  return tabs.filter(({ url }) => url.startsWith(ROOT.href)).map(({ id }) => id);
}

/**
 * Runs one job at a time, across all workers, so that none deletes what another is downloading.
 * @template T
 * @param {() => Promise<T>} job
 * @returns {Promise<T>}
 */
export async function inTurn(job) {
  return navigator.locks.request(CACHE, job);
}
