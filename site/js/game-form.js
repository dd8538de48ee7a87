// The form for a new game.

import { all, one } from "./dom.js";

export const form = /** @type {HTMLFormElement} */ (one("#new-game"));
const rows = all(".seat-row", form);

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement | null} */ (form.elements.namedItem(name));

function arrange() {
  const players = Number(field("players")?.value);
  for (const [seat, row] of rows.entries()) row.hidden = seat >= players;
  const first = /** @type {HTMLSelectElement} */ (one("[name=first]", form));
  for (const option of first.options) option.hidden = option.disabled = Number(option.value) >= players;
  if (first.selectedOptions[0]?.disabled) first.value = "";
  one("#secret-row").hidden = chosen().seats.filter((seat) => seat === "person").length < 2;
}

/** What has been filled in, for the op `play.new`. */
export function chosen() {
  const playing = rows.filter((row) => !row.hidden);
  const names = playing.map((row) => /** @type {HTMLInputElement} */ (one("input", row)));
  const options = /** @type {HTMLInputElement[]} */ (all("[data-option]", form));
  return {
    names: names.map((name) => name.value.trim() || name.placeholder),
    seats: playing.map((row) => /** @type {HTMLSelectElement} */ (one("select", row)).value),
    options: Object.fromEntries(options.map(({ name, value }) => [name, value])),
    minutes: field("minutes")?.value ?? "",
    first: field("first")?.value ? Number(field("first")?.value) : null,
    pace: field("pace")?.value,
    secret: field("secret")?.value === "secret",
    learning: field("learning")?.checked,
  };
}

form.addEventListener("change", arrange);
arrange();
