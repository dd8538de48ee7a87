// Data in a link that needs no Python to open: `VERSION.CHECK.BODY`, where BODY is JSON in URL-safe Base64.
// The check finds a link that was cut short or mistyped. It is no signature.

import { fingerprint, startWithFingerprint } from "./fingerprint.js";

const VERSION = "1";
export const LONGEST = 20_000;

/** @param {unknown} data */
export function seal(data) {
  const bytes = String.fromCharCode(...new TextEncoder().encode(JSON.stringify(data)));
  const body = btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${VERSION}.${fingerprint(body)}.${body}`;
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
  if (Number(version) > Number(VERSION)) return { trouble: "play.newer-link" };
  try {
    const bytes = Uint8Array.from(atob(body.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    const data = JSON.parse(new TextDecoder().decode(bytes));
    if (version === VERSION && check === fingerprint(body) && isValid(data)) return { data };
  } catch {
    // It is damaged, like one that fails the check.
  }
  return { trouble: "play.damaged-link" };
}
