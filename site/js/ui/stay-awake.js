// Keeps the screen on while a box is ticked. The browser lets go whenever the page is hidden.

import { settings } from "../storage/store.js";
import { one } from "./dom.js";

/** @param {HTMLElement} label It stays hidden in a browser that cannot do this. */
export function offerToStayAwake(label) {
  if (!navigator.wakeLock) return;
  const box = /** @type {HTMLInputElement} */ (one("input", label));
  /** @type {Promise<WakeLockSentinel | void>} */
  let held = Promise.resolve();

  function follow() {
    held = held.then(async (lock) => {
      await lock?.release();
      if (!box.checked || document.hidden) return;
      return navigator.wakeLock.request("screen").catch(() => {
        box.checked = false; // Refused, as on a low battery.
      });
    });
  }

  label.hidden = false;
  box.checked = settings.read().awake === true;
  box.addEventListener("change", () => {
    settings.update((data) => Object.assign(data, { awake: box.checked }));
    follow();
  });
  document.addEventListener("visibilitychange", follow);
  follow();
}
