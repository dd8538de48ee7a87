// What has been typed into a form on the sheet and not yet sent. This tab keeps it, so that a reload loses nothing.

import { current, storedHelper } from "../storage/helper-sheet.js";
import { TabValue } from "../storage/tab-value.js";
import { all } from "../ui/dom.js";

/** @type {TabValue<{where: string, fields: Record<string, string>}>} */
const typed = new TabValue(`${storedHelper.name}:typed`);

function whereWeAre() {
  const { sheet, draft } = current();
  return JSON.stringify([sheet, draft]);
}

/** @param {HTMLFormElement} form */
export const fieldsOf = (form) => Object.fromEntries([...new FormData(form)].map(([name, text]) => [name, `${text}`]));

/** @param {HTMLFormElement | null} form `null` once it has gone. */
export function keepTyped(form) {
  typed.write(form && { where: whereWeAre(), fields: fieldsOf(form) });
}

/** @param {HTMLElement} sheet */
export function restoreTyped(sheet) {
  const kept = typed.read();
  if (kept?.where !== whereWeAre()) return;
  for (const input of /** @type {HTMLInputElement[]} */ (all("input", sheet))) {
    if (input.type === "radio") input.checked = kept.fields[input.name] === input.value;
    else input.value = kept.fields[input.name] ?? "";
  }
}
