// The editor's drafts: nothing that was typed is lost, in any tab or on the way to another device.

import assert from "node:assert/strict";
import test from "node:test";
import fc from "fast-check";
import { Browser, fileOf, plain } from "./browser.js";

const textsIn = ({ site }) =>
  plain(site.allDrafts())
    .map(({ texts }) => texts.en)
    .sort();

test("the same beginning twice is one draft, until it has been changed", async () => {
  const { site } = await new Browser().newTab();
  const id = site.draftOf({ en: "a" });
  assert.equal(site.draftOf({ en: "a" }), id);
  new site.DraftSlot(id).keep({ en: "ab" });
  assert.notEqual(site.draftOf({ en: "a" }), id);
});

test("a tab that has caught up goes on in the same draft, and one that has not keeps both", async () => {
  const browser = new Browser();
  const [one, other] = [await browser.newTab(), await browser.newTab()];
  const id = one.site.draftOf({ en: "a" });
  const [first, second] = [one, other].map(({ site }) => new site.DraftSlot(id));
  first.keep({ en: "ab" });
  assert.ok(second.catchUp());
  second.keep({ en: "abc" });
  assert.deepEqual(textsIn(one), ["abc"]);
  first.keep({ en: "abd" });
  assert.deepEqual(textsIn(other), ["abc", "abd"]);
});

test("whatever two tabs do while storage fills and empties, every word that was typed is in some draft", async () => {
  const actions = fc.array(fc.tuple(fc.constantFrom("type", "type", "hear", "fill", "empty"), fc.nat(1)));
  const property = fc.asyncProperty(actions, async (steps) => {
    const browser = new Browser();
    const tabs = [await browser.newTab(), await browser.newTab()];
    const id = tabs[0].site.draftOf({ en: "" });
    const slots = tabs.map(({ site }) => new site.DraftSlot(id));
    const typed = [];
    for (const [n, [action, at]] of steps.entries()) {
      if (action === "type") {
        typed.push(`<${n}>`);
        slots[at].keep({ en: slots[at].texts.en + typed.at(-1) });
      } else if (action === "hear") slots[at].catchUp();
      else browser.isFull = action === "fill";
    }
    browser.isFull = false;
    for (const tab of tabs) await tab.hear();
    const kept = textsIn(tabs[0]).join();
    assert.deepEqual(
      typed.filter((word) => !kept.includes(word)),
      [],
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("drafts are in the export, come in once, and never take the place of other words", async () => {
  const [home, school] = [await new Browser().newTab(), await new Browser().newTab()];
  const id = home.site.draftOf({ en: "a" });
  const bring = () => school.site.importProgress(fileOf(home.site.familyFile()));
  await bring();
  await bring();
  assert.deepEqual(textsIn(school), ["a"]);
  new school.site.DraftSlot(id).keep({ en: "at school" });
  new home.site.DraftSlot(id).keep({ en: "at home" });
  await bring();
  await bring();
  assert.deepEqual(textsIn(school), ["at home", "at school"]);
  assert.ok(!home.site.familyFile("1").includes("at home"));
});
