import assert from "node:assert/strict";
import test from "node:test";
import { Browser, importInto, keepGame, PREFIX, plain } from "./browser.js";

const newDevice = () => new Browser().newTab();
const valueIn = ({ site }, name) => new site.StoredValue(name, () => ({}));
const readingOf = ({ site }) => site.learnerValue("reading", () => ({}));

test("what waits for room outlasts the page, and is stored when a game is deleted", async () => {
  const tab = await newDevice();
  keepGame(new tab.site.SaveSlot(), "old\n");
  tab.browser.isFull = true;
  tab.site.noteAnswer("fives/a", "task", true);
  await tab.load();
  assert.equal(tab.browser.stored("learner:1:lessons"), undefined);
  const [{ id }] = tab.site.savedGames();
  tab.browser.isFull = false;
  tab.site.forget(id);
  assert.deepEqual(tab.browser.stored("learner:1:lessons")["fives/a"].solved, ["task"]);
  assert.deepEqual(tab.notices, ["storage.full", "storage.full", "storage.saved"]);
});

test("what waits for room does not undo a reset in another tab", async () => {
  const tab = await newDevice();
  tab.site.noteAnswer("fives/a", "task", true);
  tab.browser.isFull = true;
  tab.site.noteAnswer("fives/a", "another", true);
  (await tab.browser.newTab()).site.resetProgress("1");
  tab.browser.isFull = false;
  await tab.hear();
  assert.equal(tab.browser.stored("learner:1:lessons"), undefined);
});

test("the browser asks before a tab closes while its progress waits for room", async () => {
  const tab = await newDevice();
  tab.site.noteAnswer("fives/a", "task", true);
  assert.equal(tab.asksBeforeLeaving(), false);
  tab.browser.isFull = true;
  tab.site.noteAnswer("fives/a", "another", true);
  await tab.load();
  const ways = [
    "http://127.0.0.1/site/en/fives/",
    undefined,
    "http://127.0.0.1/site/en/#top",
    "http://127.0.0.1/other/",
  ];
  assert.deepEqual(
    ways.map((way) => tab.asksBeforeLeaving(way)),
    [false, true, true, true],
  );
  tab.browser.isFull = false;
  await tab.hear();
  assert.equal(tab.asksBeforeLeaving(), false);
});

const CUT_SHORT = '{"version": 1, "da';
const LESSONS = `${PREFIX}learner:1:lessons`;

for (const isFull of [false, true]) {
  test(`a damaged value is kept and exported, and so is new progress${isFull ? " that waits for room" : ""}`, async () => {
    const [tab, away] = [await newDevice(), await newDevice()];
    const { browser } = tab;
    browser.localStorage.setItem(LESSONS, CUT_SHORT);
    browser.isFull = isFull;
    tab.site.noteAnswer("fives/a", "task", true);
    await tab.load();
    const file = tab.site.familyFile();
    assert.equal(JSON.parse(file).learners[0].shelves["lessons~damaged1"], CUT_SHORT);
    await importInto(away, file);
    browser.isFull = false;
    await tab.hear();
    for (const { site } of [await browser.newTab(), away]) {
      assert.deepEqual(plain(site.progressIn("fives/a").solved), ["task"]);
    }
    assert.equal(browser.localStorage.getItem(LESSONS), CUT_SHORT);
    assert.equal(tab.site.copyProgress("1", "2"), false); // Or a learner would be removed, with the damaged text.
    tab.site.resetProgress("1");
    assert.deepEqual(
      Object.keys(browser.localStorage).filter((key) => key.startsWith(LESSONS)),
      [],
    );
  });
}

test("an import comes in beside what is damaged here, even twice over", async () => {
  const [home, away] = [await newDevice(), await newDevice()];
  home.site.keepSet({ name: "Ours", players: 2, options: {} });
  for (const key of ["rules:fives", "rules:fives~"]) away.browser.localStorage.setItem(PREFIX + key, key);
  await importInto(away, home.site.familyFile());
  const { site } = await away.browser.newTab();
  assert.equal(site.savedSets()[0].name, "Ours");
  assert.deepEqual(Object.values(site.deviceValues()).slice(1), ["rules:fives", "rules:fives~"]);
});

test("seventeen finished games are imported, and outlast an eighteenth", async () => {
  const [home, away] = [await newDevice(), await newDevice()];
  for (let n = 0; n < 17; n++) keepGame(new home.site.SaveSlot(), `game ${n}\n`, true);
  await importInto(away, home.site.familyFile());
  keepGame(new away.site.SaveSlot(), "one more\n", true);
  assert.equal(away.site.savedGames().length, 18);
});

test("a game is not taken for the start of another whose last move merely begins alike", async () => {
  const tab = await newDevice();
  const slot = new tab.site.SaveSlot();
  keepGame(slot, "You: QD\n");
  const file = tab.site.familyFile();
  keepGame(slot, "You: QD QH\n");
  await importInto(tab, file);
  assert.equal(tab.site.savedGames().length, 2);
});

test("an import keeps marks that lie past the last one here", async () => {
  const [home, away] = [await newDevice(), await newDevice()];
  home.site.notePuzzle("w", 0, true);
  await importInto(away, home.site.familyFile());
  home.site.notePuzzle("w", 2, true);
  await importInto(away, home.site.familyFile());
  assert.deepEqual(plain(away.site.marksOf("w", ["p:a", "p:b", "p:c"])), [3, 0, 3]);
});

test("one learner's file names nobody else", async () => {
  const tab = await newDevice();
  tab.site.rename("1", "Hana");
  tab.site.addLearner("Taro");
  tab.site.save("start", { name: "Grandma" });
  tab.site.keepSet({ name: "The Satos", players: 2, options: {} });
  valueIn(tab, "results").write({ text: "Classmate" });
  const others = /Taro|Grandma|Satos|Classmate/g;
  assert.equal(tab.site.familyFile().match(others).length, 4);
  assert.equal(tab.site.familyFile("1").match(others), null);
});

test("an import keeps both of a teacher's lists, once", async () => {
  const [home, school] = [await newDevice(), await newDevice()];
  const [monday, friday] = ["Monday", "Friday"].map((title) => ({ title, items: [`l:${title}`] }));
  valueIn(home, "work-draft:fives").write(monday);
  valueIn(school, "work-draft:fives").write(friday);
  for (const _ of [1, 2]) await importInto(school, home.site.familyFile());
  assert.deepEqual(school.browser.stored("work-draft:fives"), { ...friday, others: [monday] });
});

test("taps that wait in a file are taken on their own sheet", async () => {
  const [home, away] = [await newDevice(), await newDevice()];
  for (const [name, { site }] of Object.entries({ home, away })) {
    site.save("start", { name });
    await site.catchUp();
  }
  home.site.save("entry", {});
  await importInto(away, home.site.familyFile());
  await away.site.catchUp();
  const { sheet, older } = away.browser.stored("table:fives");
  assert.deepEqual([sheet.names, sheet.entries, older[0].names], [["home"], [["entry"]], ["away"]]);
});

test("a child's choice of kana outlasts a reset and an import", async () => {
  const [home, away] = [await newDevice(), await newDevice()];
  readingOf(home).write({ reading: "kana" });
  home.site.noteAnswer("fives/a", "task", true);
  home.site.resetProgress("1");
  assert.equal(home.browser.stored("learner:1:lessons"), undefined);
  readingOf(away).write({ reading: "kanji" });
  await importInto(away, home.site.familyFile());
  assert.equal(readingOf(away).read().reading, "kana");
});

test("taps that wait both here and in a file are each taken on their own sheet", async () => {
  const [home, away] = [await newDevice(), await newDevice()];
  for (const [name, { site }] of Object.entries({ home, away })) {
    site.save("start", { name: `old ${name}` });
    site.save("start", { name });
    await site.catchUp();
    site.save(`at ${name}`, {});
  }
  for (const _ of [1, 2]) assert.deepEqual((await importInto(away, home.site.familyFile())).device, ["stored"]);
  await away.site.catchUp();
  const { sheet, older, copies } = away.browser.stored("table:fives");
  const sheets = [...older, sheet].map(({ names, entries }) => [...names, ...entries.flat()]);
  assert.deepEqual(sheets, [["old home"], ["home", "at home"], ["old away"], ["away", "at away"]]);
  assert.equal(copies, undefined);
});

test("a link's way of writing is stored for a child who has none, and otherwise holds in its tab", async () => {
  const tab = await newDevice();
  const seen = async () => [tab, await tab.browser.newTab()].map(({ site }) => site.chosenReading());
  tab.site.followLinksReading("kana");
  assert.deepEqual(await seen(), ["kana", "kana"]);
  tab.site.followLinksReading("kanji");
  await tab.load();
  assert.deepEqual(await seen(), ["kanji", "kana"]);
  tab.site.chooseReading("ruby");
  assert.deepEqual(await seen(), ["ruby", "ruby"]);
});
