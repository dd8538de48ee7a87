// The text of a file that someone has chosen, however an editor has saved it.

const MARKS = /** @type {Record<string, string>} */ ({ "255,254": "utf-16le", "254,255": "utf-16be" });
const MOST_SHOWN = 6;

/**
 * @param {Uint8Array} bytes
 * @param {string} encoding
 */
function strictly(bytes, encoding) {
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    // A browser reads the bytes that Windows-1252 lacks as control characters.
    return text.includes("\0") || (encoding === "windows-1252" && /[\x80-\x9f]/.test(text)) ? null : text;
  } catch {
    return null;
  }
}

/**
 * Returns a few of the words that depend on the encoding.
 * @param {string} text
 */
function sampleOf(text) {
  const telling = new Set(text.split(/[\s,:]+/).filter((word) => /[^ -~]/.test(word)));
  const shown = [...telling].slice(0, MOST_SHOWN).map((word) => word.slice(0, 30));
  return shown.join(", ");
}

/**
 * Unicode always opens. A browser cannot detect Shift_JIS or Windows-1252, so unless the file leaves no doubt, the
 * person who chose it says which reads right.
 * @param {File} file
 * @param {(samples: string[]) => Promise<number>} choose Resolves to the index of the one that reads right, or -1.
 * @returns {Promise<string | null>} Null if it cannot be read for certain.
 */
export async function textOf(file, choose) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const marked = MARKS[bytes.slice(0, 2).join()];
  const unicode = strictly(bytes, marked ?? "utf-8");
  if (unicode !== null || marked) return unicode;
  const [japanese, western] = [strictly(bytes, "shift_jis"), strictly(bytes, "windows-1252")];
  if (japanese && /[ぁ-ヶ]{2}/.test(japanese)) return japanese;
  if (western && !japanese && !/[^\s -~]{2}/.test(western)) return western; // Other encodings come in runs of bytes.
  const texts = [japanese, western].flatMap((text) => text ?? []);
  return texts.length ? (texts[await choose(texts.map(sampleOf))] ?? null) : null;
}
