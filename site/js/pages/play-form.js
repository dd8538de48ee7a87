// The ways to start a game: one tap on a rival or on "Play together", or the whole form.

import { all, one, plain, words } from "../ui/dom.js";
import { nameIn, showSeats, showUsual } from "../ui/fields.js";
import { RulesMenu } from "../ui/rules-menu.js";

/** @import { GameForm } from "../python/protocol.js" */

export const form = /** @type {HTMLFormElement} */ (one("#new-game"));
const rows = all(".seat-row", form);
const nameFields = /** @type {HTMLInputElement[]} */ (all(".seat-row input", form));
const players = /** @type {HTMLSelectElement} */ (one("[name=players]", form));
const first = /** @type {HTMLSelectElement} */ (one("[name=first]", form));
const NAMES = {
  person: words("lobby.names-people"),
  easy: words("lobby.names-easy"),
  normal: words("lobby.names-normal"),
  expert: words("lobby.names-expert"),
};

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
/** @param {GameForm["seats"]} seats */
const peopleIn = (seats) => seats.filter((kind) => kind === "person").length;
const playing = () => rows.filter((row) => !row.hidden);
const seatsChosen = () => /** @type {GameForm["seats"]} */ (playing().map((row) => kindIn(row).value));
/** @param {HTMLElement} row */
const kindIn = (row) => /** @type {HTMLSelectElement} */ (one("select", row));

/**
 * Returns a name for each seat. One person is "you". Several are called by the colours of their faces, and computers
 * after their characters.
 * @param {GameForm["seats"]} seats
 */
function usualNames(seats) {
  return seats.map((kind, seat) => {
    if (kind === "person" && peopleIn(seats) === 1) return plain(words("lobby.you"));
    const alikeBefore = seats.slice(0, seat).filter((other) => other === kind).length;
    return plain(NAMES[kind]).split(", ")[kind === "person" ? seat : alikeBefore];
  });
}

/** Offers only what applies to the players and rules that are chosen so far. */
function arrange() {
  const count = Number(players.value);
  showSeats(rows, count);
  const seats = seatsChosen();
  for (const [seat, name] of usualNames(seats).entries()) {
    nameFields[seat].placeholder = name;
    first.options[seat].text = nameIn(nameFields[seat]);
  }
  for (const option of first.options) option.hidden = option.disabled = option.index >= count;
  if (first.selectedOptions[0].disabled) first.selectedIndex = 0;
  one("#first-row").hidden = showUsual(form, count).rulesChooseFirst;
  one("#secret-row").hidden = peopleIn(seats) < 2;
  const hidesHands = peopleIn(seats) > 1 && field("secret").value === "secret";
  for (const race of /** @type {HTMLOptionElement[]} */ (all("[value=race]", form))) {
    race.disabled = hidesHands;
    if (hidesHands && race.selected) field("pace").value = "calm";
  }
}

/** @param {string} selector */
function optionsIn(selector) {
  const fields = /** @type {HTMLInputElement[]} */ (all(selector, form));
  return Object.fromEntries(fields.filter(({ disabled }) => !disabled).map(({ name, value }) => [name, value]));
}

/** @returns {GameForm} */
export function chosen() {
  return {
    names: playing().map((row) => nameIn(one("input", row))),
    seats: seatsChosen(),
    options: optionsIn("[data-option]"),
    first: (!one("#first-row").hidden && first.selectedIndex) || null,
    pace: /** @type {GameForm["pace"]} */ (field("pace").value),
    secret: field("secret").value === "secret",
    learning: field("learning").checked,
  };
}

/**
 * Returns the game of a one-tap button, with the rules and the names that the form has. The second of the pair stands
 * for all the other seats. People who play together are as few as can be, unless somebody has said how many.
 * @param {GameForm["seats"]} pair
 * @returns {GameForm}
 */
export function chosenFor(pair) {
  const together = pair[1] === "person";
  const isCounted = !together || rulesMenu.arePlayersChosen || rulesMenu.hasOwnSet;
  const length = Math.max(isCounted ? Number(players.value) : 0, rulesMenu.fewestPlayers);
  const seats = Array.from({ length }, (_, seat) => pair[Math.min(seat, 1)]);
  const names = usualNames(seats).map((usual, seat) => {
    const isAPersonsName = kindIn(rows[seat]).value === "person";
    return (seats[seat] === "person" || !isAPersonsName ? nameFields[seat].value.trim() : "") || usual;
  });
  const asTyped = { ...chosen(), names, seats };
  if (length === Number(players.value)) return asTyped;
  return { ...asTyped, options: optionsIn("[data-option]:not([data-per-player])"), first: null };
}

form.addEventListener("change", arrange);
export const rulesMenu = new RulesMenu(form, players, nameFields, arrange);
addEventListener("pageshow", arrange); // By then the browser has put back what was chosen before a reload.
arrange();
