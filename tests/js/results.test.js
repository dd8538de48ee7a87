import assert from "node:assert/strict";
import test from "node:test";
import { Browser, PREFIX, plain } from "./browser.js";

const PAGE = "https://example.org/en/fives/work/";
const { site } = await new Browser().newTab();
const codeOf = (card) => site.seal({ work: "w", title: "", name: "Yui", marks: "30", time: 1, ...card });
const [aki, ben] = ["Aki", "べん"].map((name) => `${PAGE}#result=${codeOf({ name })}`);

async function tableOf(...cards) {
  const tab = await new Browser().newTab();
  tab.site.addResults(cards.map(codeOf));
  return plain(tab.site.classResults().map(({ name, marks }) => `${name} ${marks}`));
}

test("links are found however they are pasted", () => {
  const wrapped = (width) => `${aki} ${ben}`.match(new RegExp(`.{1,${width}}`, "g")).join("\r\n> ");
  const pasted = [
    aki + ben,
    `${aki}Thanks${ben}.`,
    `「${aki}」(${ben})`,
    `${aki}\n${ben}\n${aki}`,
    `https://example.org/?to=${encodeURIComponent(aki)}&x=1 https://example.org/?to=${ben}`,
    ...[20, 36, 38, 72].map(wrapped),
  ];
  for (const text of pasted) {
    const { found, troubles } = site.resultsIn(text);
    assert.deepEqual(plain([[...found.values()].map(({ name }) => name), troubles]), [["Aki", "べん"], []], text);
  }
});

test("each link that gives no result is named by its line", () => {
  const { found, troubles } = site.resultsIn(`Hello\n\n${aki.slice(0, -5)}\n${ben}${PAGE}#work=1.x.y\n${PAGE}`);
  assert.equal(found.size, 1);
  assert.deepEqual(plain(troubles), [
    [3, "play.damaged-link"],
    [4, "work.not-a-result"],
    [5, "work.no-result"],
  ]);
});

test("two pupils with one name and the same marks are two rows", async () => {
  assert.deepEqual(await tableOf({ pupil: "a" }, { pupil: "b" }), ["Yui 30", "Yui 30"]);
  assert.deepEqual(await tableOf({ time: 1 }, { time: 2 }), ["Yui 30", "Yui 30"]);
});

test("a pupil's later card replaces an earlier one, unless it shows less", async () => {
  const first = { pupil: "a", name: "Yiu" };
  assert.deepEqual(await tableOf({ pupil: "a", marks: "32", time: 2 }, first, first), ["Yui 32"]);
  assert.deepEqual(await tableOf(first, { pupil: "a", marks: "03", time: 2 }), ["Yiu 30", "Yui 03"]);
});

test("numbers in names are sorted as numbers", async () => {
  const rows = await tableOf(...["No. 10", "No. 2", "No. １"].map((name) => ({ name })));
  assert.deepEqual(rows, ["No. １ 30", "No. 2 30", "No. 10 30"]);
});

test("results that were stored with their messages open, and removing one keeps what another tab added", async () => {
  const browser = new Browser();
  const text = `Hi! ${aki.slice(0, 70)}\n${aki.slice(70)}\nFrom ${ben}`;
  browser.localStorage.setItem(`${PREFIX}results`, JSON.stringify({ version: 1, data: { text } }));
  const [one, other] = [await browser.newTab(), await browser.newTab()];
  const [first] = one.site.classResults();
  other.site.addResults([codeOf({})]);
  one.site.removeResults(first.codes);
  assert.deepEqual(plain(one.site.classResults().map(({ name }) => name)), ["Yui", "べん"]);
});
