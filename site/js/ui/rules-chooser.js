// The one chooser of rules. Its markup is the `rules_chooser` macro in templates/parts.html.
// A choice holds at once. Python then settles any clash, and draws the questions afresh.

import { ask } from "../python/engine.js";
import { codeOf, savedSets, setIn } from "../storage/rule-sets.js";
import { TabValue } from "../storage/tab-value.js";
import morphdom from "../vendor/morphdom.js";
import { all, announce, fromMarkup, notify, one, plain, words } from "./dom.js";

/** @import { RuleSet } from "../storage/rule-sets.js" */
/** @typedef {Omit<RuleSet, "name">} Rules */

/** @param {HTMLElement} button @returns {Rules & {name?: string}} */
const rulesOf = (button) => JSON.parse(button.dataset.rules ?? "");

export class RulesChooser {
  element = /** @type {HTMLFormElement} */ (one(".rules-chooser"));
  says = one(".gave-way", this.element);
  /** @type {Rules} */
  usual = rulesOf(one("[data-rules]", this.element));
  rules = this.usual;
  /** Whether the number of players is somebody's choice. A well-known set then leaves it alone, if it can. */
  arePlayersChosen = false;
  /** Resolves to whether Python has accepted the latest choice. */
  settled = Promise.resolve(true);
  /** @type {[string, string, number][]} A header, a value of it, and the fewest who can play under that. */
  #needs = JSON.parse(this.element.dataset.needs ?? "");
  #linked = ""; // The code that was last taken from the address.
  /** @type {TabValue<[Rules, boolean]> | undefined} */
  #kept;

  /** @param {(isNews: boolean) => void} changed Called whenever `rules` has changed; with true if by an answer. */
  constructor(changed) {
    this.changed = changed;
    this.element.addEventListener("submit", (event) => event.preventDefault());
    this.element.addEventListener("change", ({ target }) => this.#answered(/** @type {HTMLInputElement} */ (target)));
  }

  /** For a page that starts games: offers the sets that are saved, and keeps this tab's choice over a reload. */
  offerSavedSets() {
    for (const set of savedSets()) this.#buttonFor(set);
    this.#kept = new TabValue(`rules:${location.pathname.split("/").slice(-3).join("/")}`);
    const kept = this.#kept.read();
    if (kept) this.choose(...kept);
  }

  /** The fewest who can play under these rules. */
  get fewestPlayers() {
    const needed = this.#needs.filter(([name, value]) => this.rules.options[name] === value);
    const least = Number(one("[name=players]", this.element).getAttribute("value"));
    return Math.max(least, ...needed.map(([, , fewest]) => fewest));
  }

  /**
   * @param {Rules} rules
   * @param {boolean} arePlayersChosen
   */
  choose({ players, options }, arePlayersChosen) {
    this.arePlayersChosen = arePlayersChosen;
    this.#take({ players, options: { ...this.usual.options, ...options } }, "");
    return this.settled;
  }

  /** Chooses the rules that are in the address, if it has any. Returns whether it has. */
  takeLink() {
    const code = new URLSearchParams(location.hash.slice(1)).get("rules");
    if (code === null) return false;
    if (code === this.#linked) return true; // Back has come here again, and the rules may have been changed since.
    const opened = setIn(code);
    if ("trouble" in opened) notify(words(opened.trouble));
    else {
      this.#linked = code;
      this.#buttonFor(opened.data).checked = true;
      this.choose(opened.data, true);
    }
    return "data" in opened;
  }

  /** Takes any rules out of the address. */
  dropLink() {
    this.#linked = "";
    if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  }

  /** @param {HTMLInputElement} control */
  #answered(control) {
    const { name, value } = control;
    if (name === "players") {
      this.arePlayersChosen = true;
      this.#take({ ...this.rules, players: Number(value) }, name);
    } else if (name !== "set") this.#take({ ...this.rules, options: { ...this.rules.options, [name]: value } }, name);
    else if (control.dataset.rules) {
      const set = rulesOf(control);
      const wanted = this.arePlayersChosen ? this.rules.players : set.players;
      this.arePlayersChosen ||= set.name !== undefined; // A table's own rules are for its number of players.
      this.rules = { players: wanted, options: { ...this.usual.options, ...set.options } };
      this.#take({ ...this.rules, players: Math.max(wanted, this.fewestPlayers) }, "preset");
    }
  }

  /**
   * @param {Rules} rules
   * @param {string} changed The header that was answered, which stands if others must give way.
   */
  #take(rules, changed) {
    this.#show(rules, false);
    this.element.setAttribute("aria-busy", "true");
    const defaults = JSON.parse(this.element.dataset.defaults ?? "");
    const settled = ask("house.show", { ...rules, defaults, changed }).then((screen) => {
      if (settled !== this.settled) return false;
      this.element.removeAttribute("aria-busy");
      this.says.innerHTML = "refused" in screen ? screen.refused : screen.says;
      if (this.says.hasChildNodes()) announce(plain(this.says));
      if ("refused" in screen) return false;
      morphdom(one(".questions", this.element), fromMarkup(screen.questions), {
        childrenOnly: true,
        // What is being typed has not been sent yet.
        onBeforeElUpdated: (from) => !(from === document.activeElement && from.matches("[inputmode]")),
      });
      this.#show({ players: screen.players, options: screen.options }, changed !== "");
      return true;
    });
    this.settled = settled;
  }

  /**
   * @param {Rules} rules
   * @param {boolean} isNews
   */
  #show(rules, isNews) {
    this.rules = rules;
    this.#kept?.write([rules, this.arePlayersChosen]);
    /** @type {RadioNodeList} */ (this.element.elements.namedItem("players")).value = String(rules.players);
    /** @type {HTMLInputElement[]} */
    const sets = all("[data-rules]", this.element);
    const fitting = sets.filter((set) =>
      Object.entries(rulesOf(set).options).every(([name, value]) => rules.options[name] === value),
    );
    const found = fitting.find(({ checked }) => checked) ?? fitting.at(0);
    one(".own-choice", this.element).hidden = found !== undefined;
    (found ?? /** @type {HTMLInputElement} */ (one(".own-choice input", this.element))).checked = true;
    const name = found && rulesOf(found).name;
    const address =
      name === undefined ? `edit=${codeOf({ ...rules, name: "" })}` : `rules=${codeOf({ ...rules, name })}`;
    for (const link of all(".to-our-rules", this.element)) link.setAttribute("href", `../our-rules/#${address}`);
    this.changed(isNews);
  }

  /** @param {RuleSet} set */
  #buttonFor(set) {
    const rules = JSON.stringify(set);
    let button = all("[data-rules]", this.element).find(({ dataset }) => dataset.rules === rules);
    if (!button) {
      const own = one(".own-choice", this.element);
      const label = Object.assign(/** @type {HTMLElement} */ (own.cloneNode(true)), { className: "", hidden: false });
      own.before(label);
      one(":scope > span:last-child", label).textContent = set.name;
      button = one("input", label);
      button.dataset.rules = rules;
    }
    return /** @type {HTMLInputElement} */ (button);
  }
}
