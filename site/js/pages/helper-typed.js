// What has been typed into a form on the sheet and not yet sent. This tab keeps it, so that a reload loses nothing.

import { current, storedHelper } from "../storage/helper-sheet.js";
import { all, root } from "../ui/dom.js";

const KEY = `asobikata:${root.pathname}:${storedHelper.name}:typed`;

function whereWeAre() {
  const { sheet, draft } = current();
  return JSON.stringify([sheet, draft]);
}

/** @param {HTMLFormElement} form */
export const fieldsOf = (form) => Object.fromEntries([...new FormData(form)].map(([name, text]) => [name, `${text}`]));

/** @param {HTMLFormElement | null} form `null` once it has gone. */
export function keepTyped(form) {
  try {
    if (form) sessionStorage.setItem(KEY, JSON.stringify({ where: whereWeAre(), fields: fieldsOf(form) }));
    else sessionStorage.removeItem(KEY);
  } catch {
    // A reload then empties the form.
  }
}

/** @param {HTMLElement} sheet */
export function restoreTyped(sheet) {
  try {
    const { where, fields } = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    if (!where || where !== whereWeAre()) return;
    for (const input of /** @type {HTMLInputElement[]} */ (all("input", sheet))) {
      if (input.type === "radio") input.checked = fields[input.name] === input.value;
      else input.value = fields[input.name] ?? "";
    }
  } catch {
    // As above.
  }
}
