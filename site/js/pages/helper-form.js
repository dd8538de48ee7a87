// The helper's form for a new game.

import { all, one } from "../ui/dom.js";
import { nameIn, showSeats, showUsual } from "../ui/fields.js";
import { RulesMenu } from "../ui/rules-menu.js";

export const form = /** @type {HTMLFormElement} */ (one("#set-up"));
const players = /** @type {HTMLSelectElement} */ (one("#players"));
const names = /** @type {HTMLInputElement[]} */ (all("#names input"));

function arrange() {
  showSeats(all("#names label"), Number(players.value));
  showUsual(form, Number(players.value));
}

/**
 * Offers the players and rules of the last game again, but not its starting scores.
 * @param {any} sheet As it is stored, in whatever state.
 */
export function fillIn(sheet) {
  form.reset();
  if (Array.isArray(sheet?.names) && sheet.names.length >= 2 && sheet.names.length <= names.length) {
    players.value = String(sheet.names.length);
    rulesMenu.keepPlayers();
    for (const [seat, name] of sheet.names.entries()) names[seat].value = name === names[seat].placeholder ? "" : name;
    for (const field of /** @type {HTMLInputElement[]} */ (all("[data-kept]", form))) {
      field.value = sheet.options?.[field.name] ?? field.value;
    }
  }
  arrange();
  rulesMenu.follow();
}

/** @returns {Record<string, string>} */
export function filledIn() {
  const fields = /** @type {HTMLInputElement[]} */ (all("[name]", form)).filter((field) => !field.closest("[hidden]"));
  const entries = fields.map((field) => [field.name, names.includes(field) ? nameIn(field) : field.value.trim()]);
  return Object.fromEntries(entries);
}

form.addEventListener("change", arrange);
export const rulesMenu = new RulesMenu(form, players, names, arrange);
arrange();
