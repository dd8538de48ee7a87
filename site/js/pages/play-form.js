// The ways to start a game: one tap on a rival or on "Play together", or the whole form.

import { all, one, plain, words } from "../ui/dom.js";
import { nameIn, showSeats, showUsual } from "../ui/fields.js";
import { RulesMenu } from "../ui/rules-menu.js";

/** @import { GameForm } from "../python/protocol.js" */

export const form = /** @type {HTMLFormElement} */ (one("#new-game"));
const rows = all(".seat-row", form);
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
 * One person is "you". Several are called by the colours of their faces, and computers after their characters.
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
  const players = Number(field("players").value);
  showSeats(rows, players);
  const seats = seatsChosen();
  for (const [seat, name] of usualNames(seats).entries()) {
    const input = /** @type {HTMLInputElement} */ (one("input", rows[seat]));
    input.placeholder = name;
    first.options[seat].text = nameIn(input);
  }
  for (const option of first.options) option.hidden = option.disabled = option.index >= players;
  if (first.selectedOptions[0].disabled) first.selectedIndex = 0;
  one("#first-row").hidden = showUsual(form, players).rulesChooseFirst;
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
 * A game for those two and as many computers as it takes, under the rules that the form has.
 * @param {GameForm["seats"]} pair
 * @returns {GameForm}
 */
export function chosenFor(pair) {
  const together = pair[1] === "person";
  const players = together && !rulesMenu.isUnusual ? pair.length : Number(field("players").value);
  const seats = Array.from({ length: players }, (_, seat) => pair[seat] ?? (together ? "easy" : pair[1]));
  const options = optionsIn("[data-option]:not([data-per-player])");
  return { ...chosen(), names: usualNames(seats), seats, options, first: null, secret: true };
}

form.addEventListener("change", arrange);
export const rulesMenu = new RulesMenu(form, /** @type {HTMLSelectElement} */ (one("[name=players]", form)), arrange);
addEventListener("pageshow", arrange); // By then the browser has put back what was chosen before a reload.
arrange();
