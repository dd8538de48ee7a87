// Data in a link that needs no Python to open: `VERSION.CHECK.BODY`, where BODY is JSON in URL-safe Base64.
// In version 2 the JSON is deflated first. The check is that of version 1 in both, so the same data has the same check.
// It finds a link that was cut short or mistyped, and is no signature.

import { deflateSync, inflateSync } from "fflate";
import { fingerprint, startWithFingerprint } from "./fingerprint.js";

const [PLAIN, COMPRESSED] = ["1", "2"];
export const LONGEST = 20_000;
const MOST_BYTES = 300_000; // Once inflated.

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(text).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {unknown} data */
export function seal(data, { compressed = false } = {}) {
  const bytes = new TextEncoder().encode(JSON.stringify(data));
  const body = toBase64(bytes);
  return compressed
    ? `${COMPRESSED}.${fingerprint(body)}.${toBase64(deflateSync(bytes, { level: 9 }))}`
    : `${PLAIN}.${fingerprint(body)}.${body}`;
}

/**
 * Returns the code with which a text begins. Its check tells where it ends, even if letters follow with no space.
 * @param {string} text
 */
export function sealedAtStart(text) {
  const [version, check = "", rest = ""] = text.split(/[^\w.-]/, 1)[0].split(".");
  return [version, check, startWithFingerprint(rest, check) ?? rest].join(".");
}

/**
 * @param {string} code
 * @param {(data: any) => boolean} isValid May throw for data of quite the wrong shape.
 * @returns {{data: any} | {trouble: string}} The trouble is the key of its words.
 */
export function unseal(code, isValid) {
  if (code.length > LONGEST) return { trouble: "position.too-long" };
  const [version, check, body = ""] = code.split(".");
  if (Number(version) > Number(COMPRESSED)) return { trouble: "play.newer-link" };
  try {
    const sent = Uint8Array.from(atob(body.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    // It stops writing where `out` ends.
    const bytes = version === COMPRESSED ? inflateSync(sent, { out: new Uint8Array(MOST_BYTES + 1) }) : sent;
    if (bytes.length > MOST_BYTES) return { trouble: "position.too-long" };
    const isWhole = check === fingerprint(version === COMPRESSED ? toBase64(bytes) : body);
    const data = JSON.parse(new TextDecoder().decode(bytes));
    if ([PLAIN, COMPRESSED].includes(version) && isWhole && isValid(data)) return { data };
  } catch {
    // It is damaged, like one that fails the check.
  }
  return { trouble: "play.damaged-link" };
}
