import assert from "node:assert/strict";
import test from "node:test";
import fc from "fast-check";
import { LEARNERS, mean, simulate } from "../../benchmarks/practice.mjs";
import { drawnAlready, nextPuzzle, taught } from "../../site/js/practice/choice.js";
import { dayOf } from "../../site/js/practice/days.js";
import { growth } from "../../site/js/practice/growth.js";
import { suggestedRival } from "../../site/js/practice/ladder.js";
import { Ratings } from "../../site/js/practice/rating.js";
import { returns } from "../../site/js/practice/spacing.js";
import { Browser, importInto, PREFIX, plain } from "./browser.js";

const skillOf = { a: "adding", b: "adding", c: "scoring", d: "scoring", e: "planning" };
/** Each theme has puzzles from 0 to 7.8, and a lesson of its own. */
const bank = Object.keys(skillOf).flatMap((theme, lesson) =>
  Array.from({ length: 40 }, (_, n) => {
    return { id: `${theme}-${n}`, theme, skill: skillOf[theme], difficulty: n / 5, lessons: [lesson], isEasiest: !n };
  }),
);
const on = (day, minute = 0) => new Date(2027, 2, day, 12, minute).getTime();
const tried = (id, right, time) => ({ ...bank.find((puzzle) => puzzle.id === id), right, time });
const situation = (more) => ({
  ...{ bank, skillOf, finished: Array(5).fill(true), tries: [], own: [], shown: [], now: on(9) },
  ...more,
});

/** Returns what she is given, one after another, if she gets them all right. */
function session(more, count = 5) {
  const state = situation(more);
  return Array.from({ length: count }, (_, n) => {
    const { puzzle, reason } = nextPuzzle(state, () => 0.5);
    state.tries = [...state.tries, { ...puzzle, right: true, time: state.now + n }];
    state.shown = [...state.shown, puzzle.id];
    return { ...puzzle, reason };
  });
}

test("a right answer never lowers any rating, and a wrong one never raises any", () => {
  const tries = fc.array(fc.record({ puzzle: fc.constantFrom(...bank), right: fc.boolean() }), { maxLength: 60 });
  const holds = fc.property(tries, (answers) => {
    const ratings = new Ratings(skillOf);
    const now = () => Object.values(skillOf).map((skill) => ratings.of(skill));
    return answers.every(({ puzzle, right }) => {
      const before = now();
      ratings.learn({ ...puzzle, right });
      return now().every((rating, at) => (right ? rating > before[at] : rating < before[at]));
    });
  });
  fc.assert(holds, { seed: 1 });
});

test("simulated learners settle near three in four, and the rating follows one who improves", () => {
  for (const [name, ability] of Object.entries(LEARNERS)) {
    const runs = Array.from({ length: 20 }, (_, seed) => simulate(bank, ability, seed, 60));
    const right = mean(runs, "right", 21, 60);
    assert.ok(right >= 0.7 && right <= 0.8, `${name}: ${right}`);
    assert.ok(Math.abs(mean(runs, "rating", 51, 60) - mean(runs, "truth", 51, 60)) < 0.7, name);
  }
});

test("a miss comes back on a later day, and then at longer gaps while she gets it right", () => {
  const tries = [tried("c-10", false, on(1)), tried("c-9", false, on(1, 1)), tried("c-8", true, on(1, 2))];
  const gaps = [];
  for (let round = 0; round < 4; round++) {
    const gap = returns(tries)[0].due - dayOf(tries.at(-1).time);
    gaps.push(gap);
    tries.push(tried("c-10", true, tries.at(-1).time + gap * 86_400_000));
  }
  assert.ok(gaps[0] >= 1 && gaps.slice(1).every((gap, at) => gap > gaps[at]), String(gaps));
  tries.push(tried("c-11", false, tries.at(-1).time + 86_400_000));
  assert.ok(returns(tries)[0].due - dayOf(tries.at(-1).time) < gaps.at(-1));
  assert.deepEqual(returns([tried("a-1", true, on(1))]), []);
});

test("five have what is due, as a position like it, then her weakest skill, her own slip and something new", () => {
  const past = ["a-10", "c-10", "b-12", "a-14", "b-15"].map((id, n) => tried(id, id !== "c-10", on(1, n)));
  const own = [1, 2].map((n) => ({ id: `e-own${n}`, theme: "e", difficulty: 3, lessons: [], own: {} }));
  const five = session({ tries: past, own });
  assert.deepEqual(
    five.slice(0, 4).map(({ reason }) => reason),
    ["again", "weakest", "own", "weakest"],
  );
  assert.ok(five[0].theme === "c" && five[0].id !== "c-10" && five[0].difficulty <= 2.2);
  assert.equal(five[1].skill, "scoring");
  assert.equal(five.filter((puzzle) => puzzle.own).length, 1);
  assert.ok(five.some(({ theme }) => theme === "d"));
  assert.equal(session({ tries: past.slice(0, 1) })[0].reason, "new");
  assert.notEqual(nextPuzzle(situation({ tries: past, now: on(1, 30) })).reason, "again");
});

test("a month off costs nothing", () => {
  const past = ["a-5", "a-10", "c-15"].map((id, n) => tried(id, true, on(1, n)));
  assert.deepEqual(session({ tries: past, now: on(40) }), session({ tries: past, now: on(10) }));
});

test("she gets only what she has been taught, and a newcomer the earliest", () => {
  const themes = (puzzles) => [...new Set(puzzles.map(({ theme }) => theme))].sort();
  assert.deepEqual(themes(session({ finished: [true, false, true] }, 20)), ["a", "c"]);
  assert.deepEqual(themes(taught(bank, [])), ["a"]);
});

test("one who skips every puzzle sees them all, and then the first again", () => {
  const [few, shown] = [bank.slice(0, 3), []];
  for (let n = 0; n < 5; n++) shown.push(nextPuzzle(situation({ bank: few, shown })).puzzle.id);
  assert.deepEqual([new Set(shown).size, shown.slice(3)], [3, shown.slice(0, 2)]);
});

test("while Python starts, a theme's drawn puzzle stands in for another only until she has tried the theme", () => {
  const [first, second] = bank;
  assert.equal(drawnAlready(second, situation()), first);
  assert.equal(drawnAlready(second, situation({ tries: [tried("c-1", true, on(1))] })), first);
  assert.equal(drawnAlready(second, situation({ tries: [tried("a-5", false, on(1))] })), second);
  assert.equal(drawnAlready(second, situation({ shown: [first.id] })), second);
  assert.equal(drawnAlready(second, situation({ bank: [second] })), second);
});

test("a skill's picture has its first and its latest day, and grows with her", () => {
  const tries = Array.from({ length: 20 }, (_, n) => tried(`a-${n}`, true, on(1 + n)));
  const ofSkill = (skill) => bank.filter((puzzle) => puzzle.skill === skill);
  const heights = growth(ofSkill("adding"), skillOf, tries);
  assert.deepEqual([heights.length, heights[0].time, heights[6].time], [7, on(1), on(20)]);
  assert.ok(heights.slice(1).every(({ share }, at) => share > heights[at].share && share < 1));
  assert.deepEqual(growth(ofSkill("scoring"), skillOf, tries), []);
});

test("a win suggests the rival above, and three losses running the one below", () => {
  const after = (...games) =>
    suggestedRival(
      ["1", "2", "3"],
      games.map(([rival, sign]) => ({ rival, outcome: { "+": "won", "-": "lost", "=": "tied" }[sign] })),
    );
  assert.deepEqual([after(), after("1+"), after("3+"), after("2=")], ["1", "2", "3", "2"]);
  assert.deepEqual([after("2-", "2-"), after("2-", "2-", "2-"), after("2-", "3-", "2-")], ["2", "1", "2"]);
  assert.equal(after("1-", "1-", "1-"), "1");
});

test("earlier progress is her starting point, and two devices' practice and games merge once", async () => {
  const [phone, tablet] = await Promise.all([new Browser().newTab(), new Browser().newTab()]);
  const earlier = { "c-3": { solved: false, turn: 2 }, "a-5": { solved: true, turn: 1 }, "gone-1": { turn: 3 } };
  phone.browser.localStorage.setItem(`${PREFIX}learner:1:puzzles-fives`, JSON.stringify({ version: 1, data: earlier }));
  phone.site.noteTry("fives", bank[7], true);
  for (const time of [1, 2]) phone.site.noteResult("game", { rival: "easy", outcome: "won", time });
  const own = { id: "a-own", theme: "a", difficulty: 1, record: "…", player: "You", faces: {} };
  phone.site.ownPuzzles().write({ examined: { game: 2 }, puzzles: [own] });
  const file = phone.site.familyFile();
  await importInto(tablet, file);
  tablet.site.noteTry("fives", bank[8], false);
  await importInto(tablet, file);
  assert.deepEqual(
    plain(tablet.site.triesIn("fives", bank)).map(({ id, difficulty, right }) => [id, difficulty, right]),
    [
      ["a-5", 1, true],
      ["c-3", 0.6, false],
      ["a-7", 1.4, true],
      ["a-8", 1.6, false],
    ],
  );
  assert.deepEqual(plain(tablet.site.results()), [{ rival: "easy", outcome: "won", time: 1 }]);
  assert.deepEqual(plain(tablet.site.ownPuzzles().read()), { examined: { game: 2 }, puzzles: [own] });
});
