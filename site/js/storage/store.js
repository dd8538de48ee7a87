// Browser storage that never fails, and never writes over what it could not read or what another tab has stored.
// Each value is `{"version": 1, "data": …}` under `asobikata:BASE:NAME`: one owner's sites share an origin.

import { notify, root, words } from "../ui/dom.js";
import { fingerprint } from "../ui/fingerprint.js";
import { unwrap, wrap } from "./formats.js";
import { kindOf } from "./kinds.js";
import * as unsaved from "./unsaved.js";

const PREFIX = `asobikata:${root.pathname}:`;

/** @type {Set<string>} */
const warned = new Set();

/** @param {string} key Of the words. Each trouble is told once. */
function warn(key) {
  if (!warned.has(key)) notify(words(key));
  warned.add(key);
}

/** @param {string} name */
function stored(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    warn("storage.refused");
    return null;
  }
}

/**
 * Returns the value's text, whatever state it is in, with this tab's changes that wait for room.
 * @param {string} name
 */
export function raw(name) {
  retry(name);
  return unsaved.get(name)?.text ?? stored(name);
}

/**
 * One stored value. kinds.js knows it by its name.
 * @template T
 */
export class StoredValue {
  /**
   * @param {string} name
   * @param {() => T} empty What stands in while nothing readable is stored.
   */
  constructor(name, empty) {
    this.name = name;
    this.empty = empty;
  }

  /** @returns {T} */
  read() {
    const text = raw(this.name);
    if (text === null) return this.empty();
    const data = unwrap(text, kindOf(this.name).isValid);
    if (data === undefined) warn("storage.damaged");
    return data ?? this.empty();
  }

  /**
   * Reads afresh first, since another tab may have written. Returns whether it is stored now.
   * @param {(data: T) => void} change
   */
  update(change) {
    const data = this.read();
    change(data);
    return this.write(data);
  }

  /**
   * Returns whether it is stored now.
   * @param {T} data
   */
  write(data) {
    return put(this.name, wrap(data));
  }
}

/**
 * Returns whether it is stored now. If not, it will be as soon as there is room.
 * @param {string} name
 * @param {string} text
 */
function put(name, text) {
  const { before } = unsaved.get(name) ?? { before: stored(name) };
  unsaved.keepInPage(name, { text, before });
  retryAll();
  return !unsaved.get(name);
}

/**
 * Merges another copy into a value.
 * @param {string} name
 * @param {unknown} data It is valid.
 * @returns {"stored" | "waiting" | "damaged" | "different"} The last two leave it out, because of the value here.
 */
export function mergeInto(name, data) {
  const [text, kind] = [raw(name), kindOf(name)];
  const here = unwrap(text, kind.isValid);
  const merged = text === null ? data : here && kind.merge(here, data);
  if (merged) return put(name, wrap(merged)) ? "stored" : "waiting";
  // The second name follows from the content, so that another import finds this copy there.
  if (kind.isOneOfMany) return mergeInto(name + fingerprint(JSON.stringify(data)), data);
  return here ? "different" : "damaged";
}

/**
 * Stores the change to this value that waits, if there is one and there is room.
 * @param {string} name
 * @returns {void}
 */
function retry(name) {
  const change = unsaved.get(name);
  if (!change) return;
  const [now, { isValid, merge, isOneOfMany }] = [stored(name), kindOf(name)];
  const theirs = unwrap(now, isValid);
  if (now !== null && theirs === undefined) {
    unsaved.keepInPage(name, change); // On the next page an export must find the damaged text, to rescue it.
    return warn("storage.damaged");
  }
  if (now === change.before) return store(name, change);
  if (now === null) return unsaved.drop(name); // The user has erased it, in another tab.
  const merged = merge(unwrap(change.text, isValid), theirs, unwrap(change.before, isValid));
  if (merged) return store(name, { text: wrap(merged), before: now });
  if (!isOneOfMany) return unsaved.keepInTab(name, change);
  unsaved.drop(name);
  store(name + fingerprint(change.text), { text: change.text, before: null });
}

/**
 * @param {string} name
 * @param {unsaved.Change} change
 */
function store(name, change) {
  try {
    localStorage.setItem(PREFIX + name, change.text);
    unsaved.drop(name);
  } catch (error) {
    unsaved.keepInTab(name, change);
    warn(error instanceof DOMException && error.name === "QuotaExceededError" ? "storage.full" : "storage.refused");
  }
}

function retryAll() {
  for (const name of unsaved.names()) retry(name);
  if (!unsaved.names().length && warned.delete("storage.full")) notify(words("storage.saved"));
}

/**
 * Returns the names of all values that begin so.
 * @param {string} start
 */
export function names(start) {
  retryAll();
  const found = new Set(unsaved.names());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) found.add(key.slice(PREFIX.length));
  } catch {
    warn("storage.refused");
  }
  return [...found].filter((name) => name.startsWith(start)).sort();
}

/** @param {string} name */
export function remove(name) {
  unsaved.drop(name);
  try {
    localStorage.removeItem(PREFIX + name);
  } catch {
    warn("storage.refused");
  }
  retryAll();
}

/**
 * A game's switches add fields of their own: see ui/setting-switches.js.
 * @type {StoredValue<{awake?: boolean, furigana?: boolean, language?: string, sound?: boolean, [name: string]: unknown}>}
 */
export const settings = new StoredValue("settings", () => ({}));

export const soundIsOn = () => settings.read().sound !== false;

// Room may have been made in another tab, or outside the browser.
for (const type of ["storage", "pageshow", "pagehide", "visibilitychange"]) addEventListener(type, retryAll);
retryAll();
