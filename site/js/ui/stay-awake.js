// Keeps the screen on while a box is ticked. The browser lets go whenever the page is hidden, and Safari grants the
// lock only during a tap, so it is asked for again at every tap until it is held.

import { settings } from "../storage/store.js";
import { one } from "./dom.js";

/** @param {HTMLElement} label It stays hidden in a browser that cannot do this. */
export function offerToStayAwake(label) {
  if (!navigator.wakeLock) return;
  const box = /** @type {HTMLInputElement} */ (one("input", label));
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let asking = false;
  const isWanted = () => box.checked && !document.hidden;

  async function follow() {
    if (isWanted() && !asking && !lock) {
      asking = true;
      lock = await navigator.wakeLock.request("screen").catch(() => undefined);
      asking = false;
    }
    if (isWanted()) return;
    lock?.release();
    lock = undefined;
  }

  label.hidden = false;
  box.checked = settings.read().awake === true;
  box.addEventListener("change", () => settings.update((data) => Object.assign(data, { awake: box.checked })));
  for (const sign of ["click", "keydown", "visibilitychange"]) document.addEventListener(sign, follow, true);
  follow();
}
