// Two tabs do random things, while storage fills and empties at random. Afterwards all that was done is there.

import assert from "node:assert/strict";
import test from "node:test";
import fc from "fast-check";
import { Browser, importInto, keepGame } from "./browser.js";

const PUPILS = ["Hana", "Taro", "ゆい"];
const WORK = "w1";
const ITEMS = Array.from({ length: 40 }, (_, at) => `p:${at}`);

/**
 * Each does one thing in a tab, with `n` as a number of its own. It returns what must be found afterwards, if anything,
 * in the words of `everythingIn`.
 */
const ACTIONS = {
  fill({ browser }) {
    browser.isFull = true;
  },
  makeRoom({ browser }) {
    browser.isFull = false;
  },
  hear: (tab) => tab.hear(),
  async goToAnotherPage(tab) {
    tab.game = undefined;
    await tab.load();
  },
  async signIn(tab, n) {
    [tab.pupil, tab.game] = [PUPILS[n % PUPILS.length], undefined];
    const ask = async (key) => key === "work.begun-as";
    await tab.site.signIn(tab.pupil, {
      isAtWork: false,
      hasBegun: () => true,
      ask: tab.site.pupilName() ? ask : async () => true,
    });
  },
  solveInLesson({ site, pupil }, n) {
    site.noteAnswer(`fives/${n % 2}`, `task${n}`, true);
    return `${pupil} solved task${n}`;
  },
  solveInWork({ site, pupil }, n) {
    site.notePuzzle(WORK, n, true);
    return `${pupil} has a mark for ${n}`;
  },
  move(tab, n) {
    tab.game ??= { slot: new tab.site.SaveSlot(), record: "" };
    tab.game.record += `move${n}\n`;
    keepGame(tab.game.slot, tab.game.record, n % 3 === 0);
    return `${tab.pupil} made move${n}`;
  },
  finishGames({ site, pupil }, n) {
    const moves = [1, 2, 3].map((game) => `move${n}.${game}`);
    for (const move of moves) keepGame(new site.SaveSlot(), `${move}\n`, true);
    return moves.map((move) => `${pupil} made ${move}`);
  },
  resumeGame(tab) {
    const [game] = tab.site.savedGames();
    tab.game = game && { slot: new tab.site.SaveSlot(game.id, game.stamp), record: game.saved.record };
  },
  pasteResult({ site }, n) {
    site.addResults([site.seal({ work: WORK, title: "", name: "Yui", pupil: `p${n}`, marks: "3", time: 1 })]);
    return `the result of p${n}`;
  },
  saveRules({ site }, n) {
    site.keepSet({ name: "Ours", players: 2, options: { target: String(n) } });
    return `rules with target ${n}`;
  },
  startSheet({ site }, n) {
    site.save("start", { name: `sheet${n}` });
    return `sheet${n}`;
  },
  tapOnSheet({ site }, n) {
    const { sheet, taps } = site.storedHelper.read();
    if (!sheet && !taps.length) return undefined;
    site.save(`entry${n}`, {});
    return `entry${n}`;
  },
  pythonAnswers: async ({ site }) => void (await site.catchUp()),
};

/** All that a new tab can find, each under the name of the learner whose it is. */
async function everythingIn(browser) {
  const { site } = await browser.newTab();
  await site.catchUp();
  const found = [];
  for (const { id, name: numbered } of site.learners.read().list) {
    // Two tabs that cannot store may each add a Taro. They could be two children, so an import numbers the second.
    const name = numbered.replace(/ \(\d\)$/, "");
    site.become(id);
    for (const { solved } of Object.values(site.lessonProgress().read())) {
      found.push(...solved.map((task) => `${name} solved ${task}`));
    }
    found.push(...site.marksOf(WORK, ITEMS).flatMap((mark, at) => (mark ? `${name} has a mark for ${at}` : [])));
    for (const { saved } of site.savedGames()) {
      found.push(...saved.record.match(/\S+/g).map((move) => `${name} made ${move}`));
    }
  }
  found.push(...site.classResults().map(({ pupil }) => `the result of ${pupil}`));
  found.push(...site.savedSets().map(({ options }) => `rules with target ${options.target}`));
  const { sheet, older = [] } = site.storedHelper.read();
  for (const { names, entries } of [sheet, ...older].filter(Boolean)) found.push(...names, ...entries.flat());
  return [...new Set(found)].sort();
}

const steps = fc.array(fc.tuple(fc.nat(1), fc.constantFrom("fill", ...Object.keys(ACTIONS))), {
  maxLength: ITEMS.length,
  size: "max",
});

test("every result, game, sheet and mark is found afterwards, under the right name", async () => {
  const property = fc.asyncProperty(fc.boolean(), steps, async (beginsFull, plan) => {
    const browser = Object.assign(new Browser(), { isFull: beginsFull });
    const tabs = [await browser.newTab(), await browser.newTab()];
    for (const [n, tab] of tabs.entries()) await ACTIONS.signIn(tab, n);
    const done = [];
    for (const [n, [tab, action]] of plan.entries()) done.push((await ACTIONS[action](tabs[tab], n)) ?? []);

    browser.isFull = false;
    for (const tab of [...tabs, ...tabs]) {
      await tab.hear();
      await tab.site.catchUp();
    }
    const expected = done.flat().sort();
    assert.deepEqual(await everythingIn(browser), expected);

    const elsewhere = new Browser();
    await importInto(await elsewhere.newTab(), (await browser.newTab()).site.familyFile());
    assert.deepEqual(await everythingIn(elsewhere), expected);
  });
  await fc.assert(property, { seed: 1, includeErrorInReport: true, numRuns: Number(process.env.RUNS ?? 60) });
});
