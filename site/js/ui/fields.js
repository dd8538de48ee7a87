// What the forms for a new game and for a new sheet have in common.

/**
 * The name that is typed in a field, or else the one that the field suggests.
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
