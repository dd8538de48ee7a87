// What an import stores, and what it tells the family.

import assert from "node:assert/strict";
import test from "node:test";
import { Browser, fileOf } from "./browser.js";

const LESSON = "fives/a";

/** Returns an export in which Hana has solved a task and Taro has not. */
async function familyExport() {
  const { site } = await new Browser().newTab();
  site.rename("1", "Hana");
  site.noteAnswer(LESSON, "task", true);
  site.addLearner("Taro");
  return JSON.parse(site.familyFile());
}

/** Imports a file, and returns the lines of the report. */
async function reportOn(tab, content) {
  await tab.site.importProgress(fileOf(typeof content === "string" ? content : JSON.stringify(content)));
  return tab.notices.splice(0);
}

/** Returns each learner's name, with how many of the lesson's tasks are stored as solved. */
const solvedBy = ({ browser }) =>
  browser
    .stored("learners")
    .list.map(({ id, name }) => [name, browser.stored(`learner:${id}:lessons`)?.[LESSON].solved.length ?? 0]);

test("a file of format 1 comes in once", async () => {
  const [{ shelves }] = (await familyExport()).learners;
  const tab = await new Browser().newTab();
  for (const says of ["family.imported Hana", "family.merged Hana"]) {
    assert.deepEqual(await reportOn(tab, { asobikata: 1, name: "Hana", shelves }), [says]);
    assert.deepEqual(solvedBy(tab), [["Hana", 1]]);
  }
});

const EMPTY = '{"version": 1, "data": {}}';

for (const [damage, shelves, says] of [
  ["a value that is cut short", { lessons: '{"version": 1, "da' }, "family.unreadable Hana"],
  ["a value of the wrong shape", { lessons: '{"version": 1, "data": {"x": null}}' }, "family.unreadable Hana"],
  ["one bad value of two", { "game:fives:a": EMPTY, reading: EMPTY }, "family.in-part Hana"],
  ["a word in place of her values", "none", "family.unreadable family.unnamed 1"],
]) {
  test(`a learner with ${damage} is never called imported`, async () => {
    const content = await familyExport();
    content.learners[0].shelves = shelves;
    const report = await reportOn(await new Browser().newTab(), content);
    assert.equal(report[0], says);
    assert.deepEqual(
      report.filter((line) => /^family\.(imported|merged) /.test(line)),
      ["family.imported Taro"],
    );
  });
}

test("a file that is no export, or is from a newer version, changes nothing", async () => {
  const tab = await new Browser().newTab();
  for (const [content, says] of [
    ["Dear Hana,", "family.not-progress"],
    ["null", "family.not-progress"],
    [{ asobikata: 2, learners: [] }, "family.not-progress"],
    [{ ...(await familyExport()), asobikata: 3 }, "family.newer"],
  ]) {
    assert.deepEqual(await reportOn(tab, content), [says]);
  }
  assert.equal(tab.browser.changes, 0);
});
