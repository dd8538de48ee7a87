// Browser storage that never fails and never overwrites what it could not read.
// Each value is `{"version": 1, "data": …}` under `asobikata:BASE:NAME`: one owner's sites share an origin.

import { notify, root, words } from "../ui/dom.js";

const VERSION = 1;
const PREFIX = `asobikata:${root.pathname}:`;

/**
 * What could not be stored lasts until the page is left.
 * @type {Map<string, string>}
 */
const unsaved = new Map();
/**
 * Names whose stored text is damaged or from a newer version, and so is never written over.
 * @type {Set<string>}
 */
const locked = new Set();
/** @type {Set<string>} */
const warned = new Set();

/** @param {string} key Of the words. Each trouble is told once. */
function warn(key) {
  if (!warned.has(key)) notify(words(key));
  warned.add(key);
}

/**
 * The stored text, whatever state it is in.
 * @param {string} name
 */
export function raw(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(PREFIX + name);
  } catch {
    warn("storage.refused");
    return null;
  }
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {unknown} data */
export const wrap = (data) => JSON.stringify({ version: VERSION, data });

/**
 * The data in a shelf's text, or nothing if that is damaged or of another version.
 * @param {unknown} text
 * @param {(data: any) => boolean} isSound May throw for data of quite the wrong shape.
 */
export function unwrap(text, isSound) {
  try {
    const { version, data } = JSON.parse(String(text));
    return version === VERSION && isSound(data) ? data : undefined;
  } catch {
    return undefined;
  }
}

/**
 * One stored value.
 * @template T
 */
export class Shelf {
  /**
   * @param {string} name
   * @param {() => T} empty What stands in while nothing readable is stored.
   * @param {(data: any) => boolean} isSound
   */
  constructor(name, empty, isSound) {
    this.name = name;
    this.empty = empty;
    this.isSound = isSound;
  }

  /** @returns {T} */
  read() {
    return this.#parse() ?? this.empty();
  }

  /**
   * Reads afresh first, since another tab may have written. Returns whether it will outlast the page.
   * @param {(data: T) => void} change
   */
  update(change) {
    const stored = this.#parse();
    const data = stored ?? this.empty();
    change(data);
    return this.#put(data, stored === undefined);
  }

  /** @param {T} data */
  write(data) {
    this.#put(data, this.#parse() === undefined);
  }

  /**
   * @param {T} data
   * @param {boolean} overDamage
   */
  #put(data, overDamage) {
    if (overDamage) locked.add(this.name);
    return put(this.name, wrap(data));
  }

  /** @returns {T | null | undefined} `null` if nothing is stored, and `undefined` if it cannot be read. */
  #parse() {
    const text = raw(this.name);
    if (text === null) return null;
    const data = unwrap(text, this.isSound);
    if (data === undefined) warn("storage.damaged");
    return data;
  }
}

/**
 * Returns whether it will outlast the page.
 * @param {string} name
 * @param {string} text
 */
export function put(name, text) {
  unsaved.set(name, text);
  if (locked.has(name)) return false;
  try {
    localStorage.setItem(PREFIX + name, text);
    return unsaved.delete(name);
  } catch (error) {
    warn(error instanceof DOMException && error.name === "QuotaExceededError" ? "storage.full" : "storage.refused");
    return false;
  }
}

/** @param {string} start */
export function names(start) {
  const found = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) found.add(key.slice(PREFIX.length));
  } catch {
    warn("storage.refused");
  }
  return [...found].filter((name) => name.startsWith(start)).sort();
}

/** @param {string} name */
export function remove(name) {
  unsaved.delete(name);
  locked.delete(name);
  try {
    localStorage.removeItem(PREFIX + name);
  } catch {
    warn("storage.refused");
  }
}

/** @type {Shelf<{awake?: boolean, furigana?: boolean, fourColours?: boolean, language?: string, sound?: boolean}>} */
export const settings = new Shelf("settings", () => ({}), isRecord);
