import assert from "node:assert/strict";
import test from "node:test";
import { nextPuzzle } from "../../site/js/pages/puzzle-choice.js";

test("a weak theme is drawn more often", () => {
  const pool = ["a", "b"].flatMap((theme) => [1, 2, 3].map((n) => ({ id: theme + n, theme, tier: 1 })));
  const progress = { a1: { solved: true, turn: 1 }, b1: { solved: false, turn: 2 } };
  const drawn = [0, 1, 2, 3].map((n) => nextPuzzle(pool, progress, new Map(), () => n / 4).theme);
  assert.deepEqual(drawn, ["a", "b", "b", "b"]);
});
