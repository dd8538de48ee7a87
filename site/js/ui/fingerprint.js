// A short name for a text, which is the same on every device.

const START = 2166136261;

/**
 * One step of FNV-1a.
 * @param {number} hash
 * @param {number} unit
 */
const mixed = (hash, unit) => Math.imul(hash ^ unit, 16777619);

/** @param {string} text */
export function fingerprint(text) {
  let hash = START;
  for (let at = 0; at < text.length; at++) hash = mixed(hash, text.charCodeAt(at));
  return (hash >>> 0).toString(36);
}

/**
 * Returns the start of a text that has this fingerprint, if one has.
 * @param {string} text
 * @param {string} wanted
 */
export function startWithFingerprint(text, wanted) {
  const goal = Number.parseInt(wanted, 36);
  for (let [at, hash] = [0, START]; at < text.length; at++) {
    hash = mixed(hash, text.charCodeAt(at));
    if (hash >>> 0 === goal) return text.slice(0, at + 1);
  }
  return undefined;
}
