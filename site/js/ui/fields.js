// What the forms for a new game and for a new sheet have in common.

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
 * Shows in each empty field the value that it stands for, under the rules chosen and for so many players, and hides
 * those that cannot apply.
 * @param {HTMLFormElement} form Its `data-usual` is from the builder's pages/forms.py.
 * @param {number} players
 * @returns {{rulesChooseFirst: boolean}}
 */
export function showUsual(form, players) {
  /** @param {string} name */
  const field = (name) => /** @type {HTMLInputElement | null} */ (form.elements.namedItem(name));
  /** @type {{when: Record<string, string>, players: number, values: Record<string, string>, rulesChooseFirst: boolean}[]} */
  const cases = JSON.parse(form.dataset.usual ?? "");
  const [usual] = cases.filter(
    (each) =>
      each.players === players &&
      Object.entries(each.when).every(([name, value]) => (field(name)?.value ?? value) === value),
  );
  for (const [name, value] of Object.entries(usual.values)) {
    const control = field(name);
    if (!control?.parentElement) continue;
    if (control instanceof HTMLInputElement) control.placeholder = value;
    control.disabled = control.parentElement.hidden = !value;
  }
  return usual;
}
