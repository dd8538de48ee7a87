// The menu that fills a form with a set of rules. Its markup is the `rules_menu` macro in templates/parts.html.

import { codeOf, savedSets, setIn } from "../storage/rule-sets.js";
import { notify, one, words } from "./dom.js";

/** @import { RuleSet } from "../storage/rule-sets.js" */

export class RulesMenu {
  #menu = /** @type {HTMLSelectElement} */ (one(".rules-menu select"));
  #link = /** @type {HTMLAnchorElement} */ (one(".rules-menu a"));

  /**
   * @param {HTMLFormElement} form
   * @param {HTMLSelectElement} players
   * @param {() => void} arrange Called once the form has been filled.
   */
  constructor(form, players, arrange) {
    this.form = form;
    this.players = players;
    this.arrange = arrange;
    for (const set of savedSets()) this.#optionFor(set);
    this.#menu.addEventListener("change", () => this.#fill());
    form.addEventListener("change", () => this.follow());
    addEventListener("pageshow", () => this.follow());
  }

  /** Whether the rules or the number of players are other than the course's. */
  get isUnusual() {
    return this.#menu.selectedIndex > 0 || this.players.value !== String(this.#setOf(this.#menu.options[0]).players);
  }

  /** Takes the rules out of the address, if it has any. Returns whether they are now chosen. */
  takeLink() {
    const code = new URLSearchParams(location.hash.slice(1)).get("rules");
    if (code === null) return false;
    const opened = setIn(code);
    if ("trouble" in opened) notify(words(opened.trouble));
    else {
      this.#optionFor(opened.data).selected = true;
      this.#fill();
    }
    return "data" in opened;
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

  #fill() {
    const set = this.#setOf(this.#menu.selectedOptions[0]);
    for (const [field, value] of this.#fieldsFor(set)) field.value = value;
    if ([...this.players.options].some(({ value }) => value === String(set.players))) {
      this.players.value = String(set.players);
    }
    this.arrange();
    this.follow();
  }
}
