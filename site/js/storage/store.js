// Browser storage that never fails, and never writes over what it could not read or what another tab has stored.
// Each value is `{"version": 1, "data": …}` under `asobikata:BASE:NAME`: one owner's sites share an origin.
// One that cannot be read stays where it is, and the value goes on under `NAME~`.

import { notify, root, words } from "../ui/dom.js";
import { fingerprint } from "../ui/fingerprint.js";
import { unwrap, wrap } from "./formats.js";
import { kindOf } from "./kinds.js";
import { askBeforeLeaving } from "./leaving.js";
import * as unsaved from "./unsaved.js";

const PREFIX = `asobikata:${root.pathname}:`;

/** @type {Set<string>} */
const warned = new Set();

/** @param {string} key Of the words. Each trouble is told once. */
function warn(key) {
  if (!warned.has(key)) notify(words(key));
  warned.add(key);
}

/**
 * Returns the value's keys. The last is in use, and any before it hold what could not be read.
 * @param {string} name
 */
function keysOf(name) {
  const keys = [PREFIX + name];
  while (textAt(`${keys.at(-1)}~`) !== null) keys.push(`${keys.at(-1)}~`);
  return keys;
}

/** @param {string} key */
function textAt(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    warn("storage.refused");
    return null;
  }
}

/** @param {string} name */
const keyInUse = (name) => /** @type {string} */ (keysOf(name).at(-1));

/** @param {string} name */
const stored = (name) => textAt(keyInUse(name));

/**
 * Returns all of a value's texts for an export, each with its name there: the one in use, then any damaged ones.
 * @param {string} name
 * @returns {[string, string | null][]}
 */
export function textsOf(name) {
  const text = raw(name);
  const damaged = keysOf(name).slice(0, -1).map(textAt);
  // A change that waits for room hides the damaged text, which is still the one in use.
  const hidden = unsaved.get(name) ? stored(name) : null;
  if (hidden !== null && unwrap(hidden, kindOf(name).isValid) === undefined) damaged.push(hidden);
  /** @type {[string, string | null][]} */
  const rescued = damaged.map((one, at) => [`${name}~damaged${at + 1}`, one]);
  return [[name, text], ...rescued];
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
 * @returns {"stored" | "waiting"}
 */
export function mergeInto(name, data) {
  const kind = kindOf(name);
  const here = unwrap(raw(name), kind.isValid);
  const merged = here ? kind.merge(here, data) : data;
  if (merged) return put(name, wrap(merged)) ? "stored" : "waiting";
  // The second name follows from the content, so that another import finds this copy there.
  return mergeInto(name + fingerprint(JSON.stringify(data)), data);
}

/**
 * Stores the change to this value that waits, if there is one and there is room.
 * @param {string} name
 * @returns {void}
 */
function retry(name) {
  const change = unsaved.get(name);
  if (!change) return;
  const [now, { isValid, merge }] = [stored(name), kindOf(name)];
  const theirs = unwrap(now, isValid);
  if (now !== null && theirs === undefined) {
    warn("storage.damaged");
    return store(name, change, `${keyInUse(name)}~`);
  }
  if (now === change.before) return store(name, change);
  if (now === null) return unsaved.drop(name); // The user has erased it, in another tab.
  const merged = merge(unwrap(change.text, isValid), theirs, unwrap(change.before, isValid));
  if (merged) return store(name, { text: wrap(merged), before: now });
  unsaved.drop(name);
  store(name + fingerprint(change.text), { text: change.text, before: null });
}

/**
 * @param {string} name
 * @param {unsaved.Change} change
 */
function store(name, change, key = keyInUse(name)) {
  try {
    localStorage.setItem(key, change.text);
    unsaved.drop(name);
  } catch (error) {
    unsaved.keepInTab(name, change);
    warn(error instanceof DOMException && error.name === "QuotaExceededError" ? "storage.full" : "storage.refused");
  }
}

function retryAll() {
  for (const name of unsaved.names()) retry(name);
  if (!unsaved.names().length && warned.delete("storage.full")) notify(words("storage.saved"));
  // Where storage is refused, no room will come, and there is nothing to stay for.
  askBeforeLeaving(warned.has("storage.full") && unsaved.names().some((name) => name !== "settings"));
}

/**
 * Returns the names of all values that begin so.
 * @param {string} start
 */
export function names(start) {
  retryAll();
  const found = new Set(unsaved.names());
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    for (const key of keys) found.add(key.slice(PREFIX.length).replace(/~+$/, ""));
  } catch {
    warn("storage.refused");
  }
  return [...found].filter((name) => name.startsWith(start)).sort();
}

/** @param {string} name */
export function remove(name) {
  unsaved.drop(name);
  try {
    for (const key of keysOf(name)) localStorage.removeItem(key);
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
