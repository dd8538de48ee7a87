// The present learner's choice of how Japanese is written, and a link's, which holds over hers in one tab.

import { root } from "../ui/dom.js";
import { learnerValue, ownName } from "./learners.js";
import { settings } from "./store.js";

export const READINGS = ["kana", "ruby", "kanji"];

/** @returns {import("./store.js").StoredValue<{reading?: string}>} */
const storedReading = () => learnerValue("reading", () => ({}));

const tabKey = () => `asobikata:${root.pathname}:${ownName("reading")}`; // In sessionStorage. early.js reads it too.

/** @type {Map<string, string | null>} Stands in where sessionStorage is refused. */
const inPage = new Map();

function ofLink() {
  try {
    return inPage.get(tabKey()) ?? sessionStorage.getItem(tabKey());
  } catch {
    return null;
  }
}

/** @param {string | null} reading */
function holdInTab(reading) {
  try {
    if (reading) sessionStorage.setItem(tabKey(), reading);
    else sessionStorage.removeItem(tabKey());
  } catch {
    inPage.set(tabKey(), reading);
  }
}

const ownReading = () => READINGS.find((one) => one === storedReading().read().reading);

// Older settings have this for the device.
const deviceReading = () => (settings.read().furigana === false ? "kanji" : undefined);

/** Returns nothing if nobody has chosen. */
export const chosenReading = () => ofLink() ?? ownReading() ?? deviceReading();

/** @param {string} reading */
export function chooseReading(reading) {
  holdInTab(null);
  storedReading().write({ reading });
}

/**
 * Makes it the learner's choice only if she has none.
 * @param {string} reading
 */
export function offerReading(reading) {
  if (!ownReading()) chooseReading(reading);
}

/** @param {string} reading */
export function followLinksReading(reading) {
  if (ownReading() ?? deviceReading()) holdInTab(reading);
  else chooseReading(reading);
}
