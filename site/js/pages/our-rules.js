// A table's own rules. The address says what is on show: `#rules=CODE` is their card, `#tour=CODE&at=N` their tour,
// and `#edit=CODE`, or nothing, the questions. Their `&from=CODE` is the saved set that is being changed.

import { ask } from "../python/engine.js";
import { codeOf, forgetSet, keepSet, MOST_SETS, savedAs, savedWithRules, setIn } from "../storage/rule-sets.js";
import { all, fromMarkup, notify, one, onPress, readable, words } from "../ui/dom.js";
import { ShareBox } from "../ui/share-box.js";
import { answers, askAbout, questions } from "./our-rules-questions.js";
import { showStop } from "./our-rules-tour.js";

/** @import { RuleSet } from "../storage/rule-sets.js" */

const main = one("main");
const defaults = JSON.parse(main.dataset.defaults ?? "");
const share = new ShareBox(one(".share-box"));
/** @type {RuleSet | undefined} The one on show. */
let opened;
let turns = 0; // Counts the addresses, so that a late reply is dropped.

/** @param {string} id */
function show(id) {
  const [part, wasHidden] = [one(`#${id}`), one(`#${id}`).hidden];
  for (const other of all("main > [id]")) other.hidden = other !== part;
  main.dataset.showing = id;
  if (!wasHidden) return;
  scrollTo(0, 0);
  all("[tabindex='-1']", part)[0]?.focus({ preventScroll: true });
}

/** @param {Node} why */
function showRefusal(why) {
  one("#trouble").replaceChildren(why);
  show("trouble");
}

/** @param {RuleSet} set */
function pointLinksAt(set) {
  const code = codeOf(set);
  for (const link of all(".to-play")) link.setAttribute("href", `../play/#rules=${code}`);
  for (const link of all(".to-card")) link.setAttribute("href", `#rules=${code}`);
  for (const link of all("#to-helper")) link.setAttribute("href", `../table/#rules=${code}`);
  one("#to-tour").setAttribute("href", `#tour=${code}`);
  one("#to-change").setAttribute("href", `#edit=${code}`);
}

/**
 * @param {RuleSet} set
 * @returns {Promise<string | Node>} The part to show, or why none can be.
 */
async function showCard(set) {
  const screen = await ask("house.show", { players: set.players, options: set.options, defaults, changed: "" });
  if ("refused" in screen) return fromMarkup(screen.refused);
  one("#showing bdi").textContent = set.name;
  one("#rule-card").innerHTML = screen.card;
  one("#to-tour").replaceChildren(words("our-rules.tour", { n: screen.differences }));
  one("#to-tour").hidden = !screen.differences;
  one("#same").hidden = screen.differences > 0;
  one("#for-teachers pre").textContent = screen.settings;
  one("#for-teachers").hidden = !screen.settings;
  one("#forget").hidden = !savedAs(set);
  one("#keep").hidden = !one("#forget").hidden;
  share.show(new URL(`#rules=${codeOf(set)}`, location.origin + location.pathname));
  return "showing";
}

async function follow() {
  const [turn, asked] = [++turns, new URLSearchParams(location.hash.slice(1))];
  const code = asked.get("rules") ?? asked.get("tour") ?? asked.get("edit");
  const link = code === null ? { data: undefined } : setIn(code);
  if ("trouble" in link) return showRefusal(words(link.trouble));
  const set = link.data;
  opened = set;
  if (set) pointLinksAt(set);
  main.dataset.busy = "";
  let part;
  if (set && asked.has("rules")) part = await showCard(set);
  else if (set && asked.has("tour")) part = await showStop(set, Number(asked.get("at")) || 1, defaults);
  else {
    const from = setIn(asked.get("from") ?? code ?? "");
    part = await askAbout(set, "data" in from ? savedAs(from.data) : undefined);
  }
  if (turn !== turns) return;
  delete main.dataset.busy;
  if (typeof part === "string") show(part);
  else showRefusal(part);
}

/**
 * @param {RuleSet} set
 * @param {RuleSet} [old]
 */
function keep(set, old) {
  const kept = keepSet(set, old);
  if (!kept) notify(words("our-rules.full", { n: MOST_SETS }));
  // Back then leads to the questions about the set as it is now saved.
  if (kept && !questions.hidden) history.replaceState(null, "", `#edit=${codeOf(kept)}`);
  const hash = `#rules=${codeOf(kept ?? set)}`;
  if (location.hash === hash) follow();
  else location.hash = hash;
}

one("#naming").addEventListener("submit", async (event) => {
  event.preventDefault();
  const answered = await answers();
  if (!answered) return;
  const { set, from, isNamed } = answered;
  keep((!isNamed && savedWithRules(set)) || set, from);
});
onPress(main, "#keep", () => opened && keep(opened));
onPress(main, "#forget", () => {
  if (!opened || !confirm(readable(words("our-rules.forget-sure")))) return;
  forgetSet(opened);
  location.hash = "";
});
addEventListener("hashchange", follow);
follow();
