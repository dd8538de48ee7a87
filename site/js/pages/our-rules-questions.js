// The questions about a table's rules, and the name to save the answers under.

import { codeOf, savedSets } from "../storage/rule-sets.js";
import { fromMarkup, one, words } from "../ui/dom.js";
import { nameIn } from "../ui/fields.js";
import { RulesChooser } from "../ui/rules-chooser.js";

/** @import { RuleSet } from "../storage/rule-sets.js" */

export const questions = one("#asking");
const name = /** @type {HTMLInputElement} */ (one("#name"));
const chooser = new RulesChooser((isNews) => isNews && noteInAddress());
/** @type {RuleSet | undefined} The set that is being changed. */
let original;

/** So that a reload or Back finds the answers, and the set that they will replace. */
function noteInAddress() {
  const from = original ? `&from=${codeOf(original)}` : "";
  const code = codeOf({ ...chooser.rules, name: name.value });
  if (!questions.hidden) history.replaceState(null, "", `#edit=${code}${from}`);
}

/** It goes by the name alone, so that it is right even while Python has yet to take an answer. */
function labelButton() {
  const replaces = nameIn(name) === original?.name;
  one(".foot button").replaceChildren(
    replaces ? words("our-rules.replace", { name: nameIn(name) }) : words("our-rules.save"),
  );
}

/** @param {RuleSet} set */
function linkTo(set) {
  const link = Object.assign(document.createElement("a"), { href: `#rules=${codeOf(set)}` });
  link.append(one(".own-choice .disc").cloneNode(true), set.name);
  return link;
}

/**
 * @param {RuleSet | undefined} set To begin from.
 * @param {RuleSet | undefined} from The set that is being changed.
 * @returns {Promise<string | Node>} The part to show, or why it cannot be.
 */
export async function askAbout(set, from) {
  original = from;
  name.value = set?.name ?? "";
  labelButton();
  one("#saved .options").replaceChildren(...savedSets().map(linkTo));
  one("#saved").hidden = !savedSets().length;
  const isValid = await chooser.choose(set ?? chooser.usual, set !== undefined);
  return isValid ? "asking" : fromMarkup(chooser.says.innerHTML);
}

/** @returns {Promise<{set: RuleSet, from?: RuleSet, isNamed: boolean} | null>} `null` while an answer is refused. */
export async function answers() {
  if (!(await chooser.settled)) return null;
  return { set: { name: nameIn(name), ...chooser.rules }, from: original, isNamed: name.value.trim() !== "" };
}

name.addEventListener("input", labelButton);
name.addEventListener("change", noteInAddress);
