import assert from "node:assert/strict";
import test from "node:test";
import { drawnAlready, nextPuzzle } from "../../site/js/pages/puzzle-choice.js";

test("a weak theme is drawn more often", () => {
  const pool = ["a", "b"].flatMap((theme) => [1, 2, 3].map((n) => ({ id: theme + n, theme, tier: 1 })));
  const progress = { a1: { solved: true, turn: 1 }, b1: { solved: false, turn: 2 } };
  const drawn = [0, 1, 2, 3].map((n) => nextPuzzle(pool, progress, new Map(), () => n / 4).theme);
  assert.deepEqual(drawn, ["a", "b", "b", "b"]);
});

test("while Python starts, a theme's drawn puzzle stands in for a fresh one, and never for one that is due", () => {
  const pool = ["a1", "a2", "b1", "b2"].map((id) => ({ id, theme: id[0], isEasiest: id[1] === "1" }));
  const [a1, a2, b1, b2] = pool;
  assert.equal(drawnAlready(b2, pool, {}, new Map()), b1);
  assert.equal(drawnAlready(a2, pool, { b1: { solved: true, turn: 1 } }, new Map()), a1);
  assert.equal(drawnAlready(a2, pool, { a1: { solved: true, turn: 1 } }, new Map()), a2);
  assert.equal(drawnAlready(a2, pool, { a2: { solved: false, turn: 1 } }, new Map()), a2);
  assert.equal(drawnAlready(a2, pool, {}, new Map([["a1", 0]])), a2);
  assert.equal(drawnAlready(a2, [a2], {}, new Map()), a2);
});
