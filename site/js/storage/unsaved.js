// Changes that could not be stored yet. They wait in sessionStorage, which has room of its own, so that they outlast
// the page: making room means going to another.

import { root } from "../ui/dom.js";

const PREFIX = `asobikata:${root.pathname}:unsaved:`;

/**
 * @typedef {object} Change
 * @property {string} text What is to be stored.
 * @property {string | null} before What was stored when it was made. If that differs now, another tab has written.
 */

/** @type {Map<string, Change>} Those that only this page has. */
const inPage = new Map();

/**
 * @param {string} name
 * @returns {Change | undefined}
 */
export function get(name) {
  try {
    return inPage.get(name) ?? JSON.parse(sessionStorage.getItem(PREFIX + name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {Change} change
 */
export function keepInPage(name, change) {
  drop(name);
  inPage.set(name, change);
}

/**
 * @param {string} name
 * @param {Change} change
 */
export function keepInTab(name, change) {
  try {
    sessionStorage.setItem(PREFIX + name, JSON.stringify(change));
    inPage.delete(name);
  } catch {
    inPage.set(name, change);
  }
}

/** @param {string} name */
export function drop(name) {
  inPage.delete(name);
  try {
    sessionStorage.removeItem(PREFIX + name);
  } catch {
    // Then none is there.
  }
}

export function names() {
  try {
    const inTab = Object.keys(sessionStorage).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...inPage.keys(), ...inTab.map((key) => key.slice(PREFIX.length))])];
  } catch {
    return [...inPage.keys()];
  }
}

export const outlastThePage = () => inPage.size === 0;
