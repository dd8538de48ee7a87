// The ways to start a game: one tap on a rival or on "Play together", or the whole form.

import { all, one, plain, words } from "../ui/dom.js";
import { nameIn, showSeats, showUsual, typedOptions } from "../ui/fields.js";
import { RulesChooser } from "../ui/rules-chooser.js";

/** @import { GameForm } from "../python/protocol.js" */

export const form = /** @type {HTMLFormElement} */ (one("#new-game"));
export const chooser = new RulesChooser(arrange);
const rows = all(".seat-row", form);
const nameFields = /** @type {HTMLInputElement[]} */ (all(".seat-row .field input", form));
const NAMES = {
  person: words("lobby.names-people"),
  beginner: words("lobby.names-beginner"),
  easy: words("lobby.names-easy"),
  normal: words("lobby.names-normal"),
  hard: words("lobby.names-hard"),
  expert: words("lobby.names-expert"),
};

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
/** @param {GameForm["seats"]} seats */
const peopleIn = (seats) => seats.filter((kind) => kind === "person").length;
/** @param {number} seat */
const kindAt = (seat) => /** @type {GameForm["seats"][number]} */ (field(`kind-${seat}`).value);
const seatsChosen = () => Array.from({ length: chooser.rules.players }, (_, seat) => kindAt(seat));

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

/** People who play together are as few as can be, unless somebody has said how many. */
function peopleTogether() {
  if (chooser.arePlayersChosen) return chooser.rules.players;
  const named = nameFields.slice(0, chooser.rules.players).map(({ value }, seat) => (value.trim() ? seat + 1 : 0));
  return Math.max(chooser.fewestPlayers, ...named);
}

/** Offers only what applies to the players and rules that are chosen so far. */
function arrange() {
  const [seats, starters] = [seatsChosen(), all("#first-row label")];
  showSeats(rows, seats.length);
  showSeats(starters, seats.length);
  for (const [seat, name] of usualNames(seats).entries()) {
    nameFields[seat].placeholder = name;
    one("bdi", starters[seat]).textContent = nameIn(nameFields[seat]);
  }
  if (Number(field("first").value) >= seats.length) field("first").value = "0";
  one("#first-row").hidden = showUsual(form, chooser.rules).rulesChooseFirst;
  one("#secret-row").hidden = peopleIn(seats) < 2;
  one("#together small").replaceChildren(words("lobby.together-about", { n: peopleTogether() }));
  const hidesHands = peopleIn(seats) > 1 && field("secret").value === "secret";
  for (const race of /** @type {HTMLInputElement[]} */ (all("[value=race]", form))) {
    race.disabled = hidesHands;
    if (hidesHands && race.checked) field("pace").value = "calm";
  }
}

/** @returns {GameForm} */
export function chosen() {
  const seats = seatsChosen();
  return {
    names: nameFields.slice(0, seats.length).map(nameIn),
    seats,
    options: { ...chooser.rules.options, ...typedOptions(form) },
    first: (!one("#first-row").hidden && Number(field("first").value)) || null,
    pace: /** @type {GameForm["pace"]} */ (field("pace").value),
    secret: field("secret").value === "secret",
    learning: field("learning").checked,
  };
}

/**
 * Returns the game of a one-tap button, with the rules and the names that the form has. The second of the pair stands
 * for all the other seats.
 * @param {GameForm["seats"]} pair
 * @returns {GameForm}
 */
export function chosenFor(pair) {
  const length = pair[1] === "person" ? peopleTogether() : chooser.rules.players;
  const seats = Array.from({ length }, (_, seat) => pair[Math.min(seat, 1)]);
  const names = usualNames(seats).map((usual, seat) => {
    const isAPersonsName = kindAt(seat) === "person";
    return (seats[seat] === "person" || !isAPersonsName ? nameFields[seat].value.trim() : "") || usual;
  });
  const asTyped = { ...chosen(), names, seats };
  if (length === chooser.rules.players) return asTyped;
  const options = { ...chooser.rules.options, ...typedOptions(form, "[data-option]:not([data-per-player])") };
  return { ...asTyped, options, first: null };
}

form.addEventListener("change", arrange);
addEventListener("pageshow", arrange); // By then the browser has put back what was chosen before a reload.
chooser.offerSavedSets();
arrange();
