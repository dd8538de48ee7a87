// Who is playing a new game at a real table, and under which rules.

import { savedSets } from "../storage/rule-sets.js";
import { all, one, onPress } from "../ui/dom.js";
import { nameIn, showSeats, showUsual, typedOptions } from "../ui/fields.js";
import { RulesChooser } from "../ui/rules-chooser.js";

export const form = /** @type {HTMLFormElement} */ (one("#set-up"));
const names = /** @type {HTMLInputElement[]} */ (all("#names input"));
export const chooser = new RulesChooser(arrange);
/** Those who come by GAME/table/ know the game. */
export const wantsScore = new URLSearchParams(location.search).has("score");

/**
 * Returns whether a game is played by the course's rules, from its beginning.
 * @param {Record<string, string>} fields
 */
export const isUsual = (fields) =>
  Object.entries(chooser.usual.options).every(([header, value]) => fields[header] === value) &&
  all("[data-per-player]", form).every((field) => !fields[field.getAttribute("name") ?? ""]);

/** A table that has never played is asked only who is playing. */
function showRules() {
  delete one("main").dataset.plain;
}

function arrange() {
  if (!isUsual(chooser.rules.options)) showRules();
  showSeats(all("#names label"), chooser.rules.players);
  showUsual(form, chooser.rules);
}

/**
 * Offers the players and rules of the last game again, but not its starting scores.
 * @param {any} sheet As it is stored, in whatever state.
 */
export function fillIn(sheet) {
  form.reset();
  if (!Array.isArray(sheet?.names) || sheet.names.length < 2 || sheet.names.length > names.length) return;
  for (const [seat, name] of sheet.names.entries()) names[seat].value = name === names[seat].placeholder ? "" : name;
  for (const field of /** @type {HTMLInputElement[]} */ (all("[data-option]:not([data-per-player])", form))) {
    field.value = sheet.options?.[field.name] ?? field.value;
  }
  const rules = Object.entries(sheet.options ?? {}).filter(([header]) => header in chooser.usual.options);
  chooser.choose({ players: sheet.names.length, options: Object.fromEntries(rules) }, true);
}

/** @returns {Record<string, string>} */
export function filledIn() {
  const seated = names.slice(0, chooser.rules.players).map((field) => [field.name, nameIn(field)]);
  return { ...Object.fromEntries(seated), ...chooser.rules.options, ...typedOptions(form) };
}

onPress(form, "#other-rules", () => {
  showRules();
  one(":checked", chooser.element).focus();
});
for (const start of wantsScore ? all(".begin") : []) start.classList.toggle("primary");
if (wantsScore || savedSets().length) showRules();
chooser.offerSavedSets();
arrange();
