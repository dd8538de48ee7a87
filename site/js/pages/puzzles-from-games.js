// Turns the learner's slips into puzzles. Her latest games are looked through while she solves others, so it costs the
// game nothing, and a tab that was closed in mid-game loses nothing.

import { askUnlessOvertaken } from "../python/engine.js";
import { ownPuzzles } from "../storage/own-puzzles.js";
import { savedGames } from "../storage/saved-games.js";
import { skillOf } from "./puzzle-bank.js";

const GAMES = 3; // The latest.
const ENOUGH = 5; // Puzzles that wait to be tried.

/** @returns {import("./puzzle-bank.js").Listed[]} The latest first. */
export function fromHerGames() {
  const usable = ownPuzzles()
    .read()
    .puzzles.filter(({ theme }) => theme in skillOf);
  return usable.reverse().map((own) => ({ ...own, own, tier: 0, lessons: [], isEasiest: false }));
}

/** @param {{id: string}[]} tries */
export async function lookThroughGames(tries) {
  const waiting = () => fromHerGames().filter(({ id }) => !tries.some((tried) => tried.id === id)).length;
  // Where several people play, nothing says which of them she is.
  const hers = savedGames().filter(
    ({ saved }) => [saved.seats].flat().filter((kind) => kind === "person").length === 1,
  );
  for (const { id, saved } of hers.slice(0, GAMES)) {
    let more = true;
    while (more && waiting() < ENOUGH) {
      const examined = ownPuzzles().read().examined[id] ?? 0;
      const reply = await askUnlessOvertaken("puzzles.from-game", {
        record: saved.record,
        seats: saved.seats,
        examined,
      });
      if ("cancelled" in reply) continue;
      if ("refused" in reply || reply.examined === examined) break;
      ownPuzzles().update((own) => {
        own.examined[id] = reply.examined;
        own.puzzles.push(...reply.puzzles.filter((found) => !own.puzzles.some((puzzle) => puzzle.id === found.id)));
      });
      more = reply.more;
    }
  }
}
