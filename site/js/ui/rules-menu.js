// The menu that fills a form with a set of rules. Its markup is the `rules_menu` macro in templates/parts.html.

import { codeOf, savedSets, setIn } from "../storage/rule-sets.js";
import { notify, one, words } from "./dom.js";

/** @import { RuleSet } from "../storage/rule-sets.js" */

export class RulesMenu {
  #menu = /** @type {HTMLSelectElement} */ (one(".rules-menu select"));
  #link = /** @type {HTMLAnchorElement} */ (one(".rules-menu a"));
  /** @type {[string, string, number][]} A header, a value of it, and the fewest who can play under that. */
  #needs = JSON.parse(this.#menu.dataset.needs ?? "");
  #suggested; // The number of players that the form began with, or was last given by a preset. "" once it is chosen.
  #linked = ""; // The code that was last taken from the address.

  /**
   * @param {HTMLFormElement} form
   * @param {HTMLSelectElement} players
   * @param {HTMLInputElement[]} names
   * @param {() => void} arrange Called once the form has been filled.
   */
  constructor(form, players, names, arrange) {
    this.form = form;
    this.players = players;
    this.names = names;
    this.arrange = arrange;
    this.#suggested = String(this.#setOf(this.#menu.options[0]).players);
    for (const set of savedSets()) this.#optionFor(set);
    this.#menu.addEventListener("change", () => this.#fill());
    players.addEventListener("change", () => this.keepPlayers());
    form.addEventListener("change", () => this.follow());
    addEventListener("pageshow", () => this.follow());
  }

  /** Whether the number of players is somebody's choice, and not just the usual one for the rules. */
  get arePlayersChosen() {
    return this.players.value !== this.#suggested;
  }

  /** Whether the form has a table's own rules, which are for a number of players, and not a preset. */
  get hasOwnSet() {
    return this.#link.hash !== "";
  }

  /** The fewest players that the form's rules and the names typed into it call for. */
  get fewestPlayers() {
    const has = (/** @type {string} */ name, /** @type {string} */ value) =>
      /** @type {HTMLInputElement | null} */ (this.form.elements.namedItem(name))?.value === value;
    const needed = this.#needs.filter(([name, value]) => has(name, value)).map(([, , fewest]) => fewest);
    const named = this.names.map((field, seat) => (field.value.trim() && !field.closest("[hidden]") ? seat + 1 : 0));
    return Math.max(Number(this.players.options[0].value), ...needed, ...named);
  }

  /** From now on, choosing other rules leaves the number of players as it is, unless they need more. */
  keepPlayers() {
    this.#suggested = "";
  }

  /** Chooses the rules that are in the address, if it has any. Returns whether it has. */
  takeLink() {
    const code = new URLSearchParams(location.hash.slice(1)).get("rules");
    if (code === null) return false;
    if (code === this.#linked) return true; // Back has come here again, and the form may have been changed since.
    const opened = setIn(code);
    if ("trouble" in opened) notify(words(opened.trouble));
    else {
      this.#linked = code;
      this.#optionFor(opened.data).selected = true;
      this.#fill(true);
    }
    return "data" in opened;
  }

  /** Takes any rules out of the address. */
  dropLink() {
    this.#linked = "";
    if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  }

  /** Names the set that the form has, if it has one. */
  follow() {
    const fits = (/** @type {HTMLOptionElement} */ option) =>
      option.dataset.rules &&
      this.#fieldsFor(this.#setOf(option)).every(([field, value]) => field.disabled || field.value === value);
    const options = [...this.#menu.selectedOptions, ...this.#menu.options];
    const [found] = [...options.filter(fits), ...options.filter(({ value }) => value === "changed")];
    found.selected = true;
    const isNamed = found.dataset.rules && this.#setOf(found).name !== undefined;
    this.#link.hash = isNamed ? `rules=${codeOf(this.#setOf(found))}` : "";
  }

  /**
   * @param {HTMLOptionElement} option
   * @returns {RuleSet}
   */
  #setOf(option) {
    return JSON.parse(option.dataset.rules ?? "");
  }

  /** @param {RuleSet} set */
  #optionFor(set) {
    const rules = JSON.stringify(set);
    const option = [...this.#menu.options].find(({ dataset }) => dataset.rules === rules) ?? new Option(set.name);
    option.dataset.rules = rules;
    this.#menu.add(option);
    return option;
  }

  /** @param {RuleSet} set */
  #fieldsFor({ options }) {
    const fields = Object.entries(options).map(([name, value]) => [this.form.elements.namedItem(name), value]);
    return /** @type {[HTMLInputElement, string][]} */ (fields.filter(([field]) => field));
  }

  /** @param {boolean} [isLink] A link says how many play, whatever was chosen before. */
  #fill(isLink = false) {
    const set = this.#setOf(this.#menu.selectedOptions[0]);
    for (const [field, value] of this.#fieldsFor(set)) field.value = value;
    const isChosen = this.arePlayersChosen && !isLink;
    const players = String(Math.max(isChosen ? Number(this.players.value) : set.players, this.fewestPlayers));
    if ([...this.players.options].some(({ value }) => value === players)) this.players.value = players;
    this.#suggested = isChosen || isLink ? "" : this.players.value;
    this.arrange();
    this.follow();
  }
}
