// The questions about a table's rules. Python draws them afresh after each answer.

import { ask } from "../python/engine.js";
import { codeOf, savedSets } from "../storage/rule-sets.js";
import { all, announce, fromMarkup, one, onPress, plain, words } from "../ui/dom.js";
import { nameIn } from "../ui/fields.js";
import morphdom from "../vendor/morphdom.js";

/** @import { RuleSet } from "../storage/rule-sets.js" */

export const form = /** @type {HTMLFormElement} */ (one("#asking"));
const name = /** @type {HTMLInputElement} */ (one("#name"));
const starts = all("#starts button");
/** @type {Omit<RuleSet, "name">} */
let rules = JSON.parse(starts[0].dataset.rules ?? "");
/** @type {Record<string, string>} */
let defaults = {};
/** @type {RuleSet | undefined} The set that is being changed. */
let original;
let arePlayersChosen = false; // A preset then leaves their number alone, if it can.
let latest = Promise.resolve(true); // Each answer starts from what the one before has left.

/**
 * Resolves to whether Python has accepted them.
 * @param {() => Omit<RuleSet, "name">} wanted
 * @param {string} changed
 */
function send(wanted, changed) {
  latest = latest.then(async () => {
    const { players, options } = wanted();
    const screen = await ask("house.show", { players, options, defaults, changed });
    one("#says").innerHTML = "refused" in screen ? screen.refused : screen.says;
    if ("refused" in screen || screen.says) announce(plain(one("#says")));
    if ("refused" in screen) return false;
    rules = { players: screen.players, options: screen.options };
    morphdom(one("#questions"), fromMarkup(screen.questions), { childrenOnly: true });
    for (const start of starts) {
      const same = Object.entries(JSON.parse(start.dataset.rules ?? "").options).every(
        ([key, value]) => rules.options[key] === value,
      );
      start.setAttribute("aria-pressed", String(same));
    }
    if (changed) noteInAddress();
    return true;
  });
  return latest;
}

/** So that a reload or Back finds the answers, and the set that they will replace. */
function noteInAddress() {
  const from = original ? `&from=${codeOf(original)}` : "";
  if (!form.hidden) history.replaceState(null, "", `#edit=${codeOf({ ...rules, name: name.value })}${from}`);
}

/** It goes by the name alone, so that it is right even while Python has yet to take an answer. */
function labelButton() {
  const replaces = nameIn(name) === original?.name;
  one(".foot button").replaceChildren(
    replaces ? words("our-rules.replace", { name: nameIn(name) }) : words("our-rules.save"),
  );
}

/**
 * @param {RuleSet | undefined} set To begin from.
 * @param {RuleSet | undefined} from The set that is being changed.
 * @param {Record<string, string>} courseRules
 * @returns {Promise<string | Node>} The part to show, or why it cannot be.
 */
export async function askAbout(set, from, courseRules) {
  original = from;
  arePlayersChosen = set !== undefined;
  defaults = courseRules;
  name.value = set?.name ?? "";
  labelButton();
  const links = savedSets().map((saved) => {
    const [item, link] = [document.createElement("li"), document.createElement("a")];
    item.append(Object.assign(link, { className: "button", href: `#rules=${codeOf(saved)}`, textContent: saved.name }));
    return item;
  });
  one("#saved ul").replaceChildren(...links);
  one("#saved").hidden = !links.length;
  const isValid = await send(() => set ?? JSON.parse(starts[0].dataset.rules ?? ""), "");
  return isValid ? "asking" : fromMarkup(one("#says").innerHTML);
}

/** @returns {Promise<{set: RuleSet, from?: RuleSet, isNamed: boolean} | null>} `null` while an answer is refused. */
export async function answers() {
  if (!(await latest)) return null;
  return { set: { name: nameIn(name), ...rules }, from: original, isNamed: name.value.trim() !== "" };
}

name.addEventListener("input", labelButton);
form.addEventListener("change", ({ target }) => {
  const { name: header, value } = /** @type {HTMLInputElement} */ (target);
  arePlayersChosen ||= header === "players";
  if (target === name) noteInAddress();
  else if (header === "players") send(() => ({ ...rules, players: Number(value) }), header);
  else send(() => ({ ...rules, options: { ...rules.options, [header]: value } }), header);
});
onPress(form, "#starts button", ({ dataset }) => {
  const { players, options } = JSON.parse(dataset.rules ?? "");
  send(() => ({ players: arePlayersChosen ? rules.players : players, options }), "preset");
});
