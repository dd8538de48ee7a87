// Shows the learner's record against each rival, and which one to play next. The markup is in templates/rivals.html.

import { suggestedRival } from "../practice/ladder.js";
import { results } from "../storage/rivals.js";
import { all, words } from "./dom.js";

/** @typedef {import("../python/protocol.js").GameResult["rival"]} Level */

/**
 * Returns the suggested rival.
 * @param {ParentNode} within It has an element for each rival, the weakest first.
 */
export function showRivals(within) {
  const [rivals, played] = [all("[data-level]", within), results()];
  const levels = rivals.map(({ dataset }) => /** @type {Level} */ (dataset.level));
  const suggested = suggestedRival(levels, played);
  for (const [at, element] of rivals.entries()) {
    element.classList.toggle("suggested", levels[at] === suggested);
    const games = played.filter(({ rival }) => rival === levels[at]);
    const won = games.filter(({ outcome }) => outcome === "won").length;
    element.classList.toggle("beaten", won > 0);
    element
      .querySelector(".record")
      ?.replaceChildren(games.length ? words("lobby.record", { won, n: games.length }) : "");
  }
  return suggested;
}
