// The form for a new game.

import { all, one } from "../ui/dom.js";
import { nameIn, showSeats } from "../ui/fields.js";

/** @import { GameForm } from "../python/protocol.js" */

export const form = /** @type {HTMLFormElement} */ (one("#new-game"));
const rows = all(".seat-row", form);

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement | null} */ (form.elements.namedItem(name));

function arrange() {
  const players = Number(field("players")?.value);
  showSeats(rows, players);
  const first = /** @type {HTMLSelectElement} */ (one("[name=first]", form));
  for (const option of first.options) option.hidden = option.disabled = Number(option.value) >= players;
  if (first.selectedOptions[0]?.disabled) first.value = "";
  one("#secret-row").hidden = chosen().seats.filter((seat) => seat === "person").length < 2;
}

/** @returns {GameForm} */
export function chosen() {
  const playing = rows.filter((row) => !row.hidden);
  const options = /** @type {HTMLInputElement[]} */ (all("[data-option]", form));
  const kinds = playing.map((row) => /** @type {HTMLSelectElement} */ (one("select", row)).value);
  return {
    names: playing.map((row) => nameIn(one("input", row))),
    seats: /** @type {GameForm["seats"]} */ (kinds),
    options: Object.fromEntries(options.map(({ name, value }) => [name, value])),
    first: field("first")?.value ? Number(field("first")?.value) : null,
    pace: /** @type {GameForm["pace"]} */ (field("pace")?.value),
    secret: field("secret")?.value === "secret",
    learning: Boolean(field("learning")?.checked),
  };
}

form.addEventListener("change", arrange);
arrange();
