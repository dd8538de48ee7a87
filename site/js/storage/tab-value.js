// A value that outlasts a reload, but not its tab. It is a convenience: where the browser refuses, it is not kept.

import { root } from "../ui/dom.js";

/** @template T */
export class TabValue {
  /** @param {string} name */
  constructor(name) {
    this.key = `asobikata:${root.pathname}:${name}`;
  }

  /** @returns {T | null} */
  read() {
    try {
      return JSON.parse(sessionStorage.getItem(this.key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {T | null} value */
  write(value) {
    try {
      if (value === null) sessionStorage.removeItem(this.key);
      else sessionStorage.setItem(this.key, JSON.stringify(value));
    } catch {
      // A reload then finds none.
    }
  }
}
