// What the forms for a new game and for a new sheet have in common.

import { all } from "./dom.js";

/**
 * Returns the name that is typed in a field, or else the one that the field suggests.
 * @param {HTMLInputElement} field
 */
export function nameIn(field) {
  return field.value.trim() || field.placeholder;
}

/**
 * Shows the rows of the first so many seats.
 * @param {HTMLElement[]} rows
 * @param {number} players
 */
export function showSeats(rows, players) {
  for (const [seat, row] of rows.entries()) row.hidden = seat >= players;
}

/**
 * Shows in each empty field the value that it stands for, under these rules, and hides those that cannot apply.
 * @param {HTMLFormElement} form Its `data-usual` is from the builder's pages/forms.py.
 * @param {import("./rules-chooser.js").Rules} rules
 * @returns {{rulesChooseFirst: boolean}}
 */
export function showUsual(form, { players, options }) {
  /** @type {{when: Record<string, string>, players: number, values: Record<string, string>, rulesChooseFirst: boolean}[]} */
  const cases = JSON.parse(form.dataset.usual ?? "");
  const fits = (/** @type {Record<string, string>} */ when) =>
    Object.entries(when).every(([name, value]) => options[name] === value);
  const usual = cases.find((each) => each.players === players && fits(each.when)) ?? cases[0];
  for (const [name, value] of Object.entries(usual.values)) {
    for (const field of /** @type {HTMLInputElement[]} */ (all(`input[name="${name}"]:not([type])`))) {
      field.placeholder = value;
      if (field.parentElement && form.contains(field)) field.disabled = field.parentElement.hidden = !value;
    }
  }
  return usual;
}

/**
 * Returns what is typed in the fields that apply, by header.
 * @param {HTMLFormElement} form
 */
export function typedOptions(form, selector = "[data-option]") {
  const fields = /** @type {HTMLInputElement[]} */ (all(selector, form)).filter(({ disabled }) => !disabled);
  return Object.fromEntries(fields.map(({ name, value }) => [name, value.trim()]));
}
