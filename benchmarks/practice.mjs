// How often simulated learners get their puzzles right, and whether the rating follows one who improves.
//
//   asobikata puzzles --json | node benchmarks/practice.mjs [LEARNERS]
//
// Each has finished the course, and solves five a day. She is not the learner that the rating assumes: each of her
// skills lies apart from the others, and each puzzle is harder or easier for her than its computed difficulty says.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { nextPuzzle } from "../site/js/practice/choice.js";
import { A_DAY } from "../site/js/practice/days.js";
import { Ratings } from "../site/js/practice/rating.js";

/** @typedef {{id: string, theme: string, skill: string, difficulty: number}} Puzzle */

const PUZZLES = 120;
const [SKILLS_APART, PUZZLES_APART] = [0.5, 0.7]; // Standard deviations.
/** @type {Record<string, (solved: number) => number>} Her ability, by how many puzzles she has had. */
export const LEARNERS = { weak: () => 1.8, middling: () => 4, improving: (n) => 2 + (3 * n) / PUZZLES };

/** @param {number} seed */
function seeded(seed) {
  let state = Math.imul(seed + 1, 2654435761);
  return () => {
    state = Math.imul(state, 1664525) + 1013904223;
    return ((state >>> 8) + 0.5) / 2 ** 24;
  };
}

/**
 * Returns, for each puzzle in turn, whether she got it right, her rating before it, and her true ability.
 * @param {Puzzle[]} puzzles Of one game.
 * @param {(solved: number) => number} ability
 * @param {number} seed
 */
export function simulate(puzzles, ability, seed, count = PUZZLES) {
  const random = seeded(seed);
  const normal = () => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
  const skillOf = Object.fromEntries(puzzles.map(({ theme, skill }) => [theme, skill]));
  const gifts = new Map(Object.values(skillOf).map((skill) => [skill, SKILLS_APART * normal()]));
  const bank = puzzles.map((puzzle) => ({ ...puzzle, lessons: [], tier: 1, isEasiest: false }));
  const tries = [];
  return Array.from({ length: count }, (_, n) => {
    const now = new Date(2027, 0, 1 + Math.floor(n / A_DAY), 12, n % A_DAY).getTime();
    const { puzzle } = nextPuzzle({ bank, skillOf, finished: [], tries, own: [], shown: [], now }, random);
    const [rating, truth] = [new Ratings(skillOf, tries).of(puzzle.skill), ability(n) + gifts.get(puzzle.skill)];
    const right = random() < 1 / (1 + Math.exp(puzzle.difficulty + PUZZLES_APART * normal() - truth));
    tries.push({ ...puzzle, time: now, right });
    return { right, rating, truth };
  });
}

/**
 * Returns the mean of a field over some of the puzzles of many learners.
 * @param {ReturnType<typeof simulate>[]} runs
 * @param {"right" | "rating" | "truth"} field
 * @param {number} from Counted from 1.
 * @param {number} to
 */
export function mean(runs, field, from, to) {
  const values = runs.flatMap((run) => run.slice(from - 1, to).map((each) => Number(each[field])));
  return values.reduce((sum, value) => sum + value) / values.length;
}

function report() {
  const puzzles = readFileSync(0, "utf-8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  console.log(
    "| Game | Learner | Right in 1–10 | 21–30 | 31–60 | 61–120 | Rating, and ability, at 21–30 | At 111–120 |",
  );
  console.log(`${"|---".repeat(8)}|`);
  for (const game of new Set(puzzles.map((puzzle) => puzzle.game))) {
    const bank = puzzles.filter((puzzle) => puzzle.game === game);
    for (const [name, ability] of Object.entries(LEARNERS)) {
      const runs = Array.from({ length: Number(process.argv[2] ?? 200) }, (_, seed) => simulate(bank, ability, seed));
      const right = (from, to) => `${Math.round(100 * mean(runs, "right", from, to))}%`;
      const rated = (from, to) => ["rating", "truth"].map((field) => mean(runs, field, from, to).toFixed(1)).join(", ");
      const cells = [right(1, 10), right(21, 30), right(31, 60), right(61, 120), rated(21, 30), rated(111, 120)];
      console.log(`| ${[game, name, ...cells].join(" | ")} |`);
    }
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) report();
