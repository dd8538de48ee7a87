// The tour of what a table does differently: one rule at a time, each with a task that the engine has set.

import { ask } from "../python/engine.js";
import { codeOf } from "../storage/rule-sets.js";
import { announce, fromMarkup, one, onPress, plain } from "../ui/dom.js";
import { Puzzle } from "../ui/puzzle.js";

/** @import { RuleSet } from "../storage/rule-sets.js" */

const names = JSON.parse(one("main").dataset.names ?? "");
const puzzle = new Puzzle(one("#puzzle"), { solved: () => {}, missed: () => {} });
/** @type {{code: string, stops: import("../python/protocol.js").DrawnStop[]}} */
let tour = { code: "", stops: [] };
let place = 1;

/**
 * @param {RuleSet} set
 * @param {number} at From 1.
 * @param {Record<string, string>} defaults
 * @returns {Promise<string | Node>} The part to show, or why none can be.
 */
export async function showStop(set, at, defaults) {
  if (tour.code !== codeOf(set)) {
    const screen = await ask("house.tour", { players: set.players, options: set.options, defaults, names });
    if ("refused" in screen) return fromMarkup(screen.refused);
    tour = { code: codeOf(set), stops: screen.stops };
  }
  const stop = tour.stops[at - 1];
  place = at;
  if (!stop) return "toured";
  one("#nth").textContent = `${at} / ${tour.stops.length}`;
  one("#rule").innerHTML = stop.rule;
  puzzle.open(stop.puzzle);
  scrollTo(0, 0);
  one("#puzzle").focus({ preventScroll: true });
  announce(`${plain(one("#rule"))} ${plain(puzzle.prompt)}`);
  return "touring";
}

onPress(one("#touring"), ".onward, #skip", () => {
  location.hash = `tour=${tour.code}&at=${place + 1}`;
});
