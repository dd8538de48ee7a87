// The links that open without Python: set work, a pupil's result, and a table's own rules.

import assert from "node:assert/strict";
import test from "node:test";
import fc from "fast-check";
import { deflateSync } from "fflate";
import { LONGEST, seal, sealedAtStart, unseal } from "../../site/js/ui/sealed.js";
import { Browser, plain } from "./browser.js";

const { site } = await new Browser().newTab();
const WORK = { title: "月曜日", items: ["l:matching", "p:count-1"] };
const RESULT = { work: "w", title: "Monday", name: "ゆい", pupil: "p", marks: "3210", time: 1_800_000_000 };
const COMPRESSED = { compressed: true };
const TOO_LONG = { trouble: "position.too-long" };
const DAMAGED = { trouble: "play.damaged-link" };

const open = (code) => unseal(code, () => true);
const codeIn = (address) => address.hash.split("=")[1];

test("any data comes back from a code that needs no escaping in an address", () => {
  const property = fc.property(fc.jsonValue({ stringUnit: "grapheme", maxDepth: 2 }), (data) => {
    assert.match(seal(data), /^1\.[0-9a-z]+\.[\w-]+$/);
    assert.deepEqual(open(seal(data)), { data: plain(data) });
    assert.match(seal(data, COMPRESSED), /^2\.[0-9a-z]+\.[\w-]+$/);
    assert.deepEqual(open(seal(data, COMPRESSED)), { data: plain(data) });
  });
  fc.assert(property, { seed: 1 });
});

test("a code keeps its format, so that links that were handed out still open", () => {
  const code = "1.1sl515u.eyJ0aXRsZSI6IuaciOabnOaXpSIsIml0ZW1zIjpbImw6bWF0Y2hpbmciLCJwOmNvdW50LTEiXX0";
  assert.equal(seal(WORK), code);
  assert.deepEqual(plain(site.readWork(code)), { data: WORK });
});

test("a code that is cut short or mistyped anywhere is refused", () => {
  const code = seal(WORK);
  for (let at = 0; at < code.length; at++) {
    assert.deepEqual(open(code.slice(0, at)), DAMAGED);
    assert.deepEqual(open(code.slice(0, at) + (code[at] === "x" ? "y" : "x") + code.slice(at + 1)), DAMAGED);
  }
});

test("a compressed code that is cut short or mistyped gives no other data", () => {
  const code = seal(WORK, COMPRESSED);
  for (let at = 0; at < code.length - 2; at++) {
    assert.deepEqual(open(code.slice(0, at)), DAMAGED);
    assert.deepEqual(open(code.slice(0, at) + (code[at] === "x" ? "y" : "x") + code.slice(at + 1)), DAMAGED);
  }
});

test("a list keeps its id now that its link is compressed", () => {
  assert.equal(site.idOf(codeIn(site.workAddress(WORK))), site.idOf(seal(WORK)));
});

test("twenty puzzles of her own fit in a QR code", () => {
  const tile = (n) => `${n % 7}-${(n * 3 + Math.floor(n / 7)) % 7}`;
  const puzzle = (n) =>
    `o:count\ngame: fives\nplayers: You, Ben\nposition: ${tile(n)}, ${tile(n + 9)} left, ${tile(n * 5)} right\n` +
    `hand You: ${[2, 3, 11].map((by) => tile(n * by + 1)).join(" ")}\nhand Ben: ? ? ? ?\nfirst: You\n`;
  const work = { title: "Monday", items: Array.from({ length: 20 }, (_, n) => puzzle(n)) };
  assert.ok(site.workAddress(work).href.length <= 1200);
  assert.ok(seal(work).length > 3000);
});

test("a lesson past its limit is refused, and so is a short link that inflates past the whole's", () => {
  const work = (length) => ({ title: "", items: [site.itemOf({ en: { title: "T", text: "x".repeat(length) } })] });
  assert.ok(site.fitsInALink(work(site.MOST_CHARACTERS)));
  assert.deepEqual(plain(site.readWork(seal(work(site.MOST_CHARACTERS + 1), COMPRESSED))), TOO_LONG);
  const bomb = Buffer.from(deflateSync(new Uint8Array(12_000_000))).toString("base64url");
  assert.ok(bomb.length < LONGEST);
  assert.deepEqual(open(`2.x.${bomb}`), TOO_LONG);
});

test("a written lesson of the wrong shape is none", () => {
  for (const json of [
    "",
    "{}",
    "[]",
    "null",
    '{"en":null}',
    '{"en":{"title":1,"text":""}}',
    '{"<b>":{"title":"","text":""}}',
  ]) {
    assert.equal(site.writtenLessonIn(`w:${json}`), undefined, json);
  }
});

test("a code from a newer version, or one that is too long, says so", () => {
  assert.deepEqual(open(seal(WORK).replace("1", "9")), { trouble: "play.newer-link" });
  assert.deepEqual(open(seal("x".repeat(LONGEST))), { trouble: "position.too-long" });
});

test("a code's end is found whatever follows it", () => {
  for (const after of ["", " and more", "Thanks", ".", "https://example.org/"]) {
    assert.equal(sealedAtStart(seal(WORK) + after), seal(WORK));
  }
});

test("the link of set work leads to its game's page, and holds only the list in use", () => {
  const address = site.workAddress({ ...WORK, others: [{ title: "Next week", items: ["l:x"] }] });
  assert.equal(address.href, `http://127.0.0.1/site/en/fives/work/#work=${seal(WORK, COMPRESSED)}`);
});

test("work has one id, which other work does not share", () => {
  const idOf = (work) => site.idOf(codeIn(site.workAddress(work)));
  assert.equal(idOf(WORK), idOf({ items: WORK.items, title: WORK.title }));
  assert.notEqual(idOf(WORK), idOf({ ...WORK, items: ["l:matching"] }));
});

test("work of the wrong shape is refused, though its check is right", () => {
  const changes = [
    { items: [] },
    { items: "l:matching" },
    { items: ["x:unknown"] },
    { items: Array(41).fill("l:matching") },
    { title: "x".repeat(81) },
  ];
  for (const data of [null, RESULT, ...changes.map((change) => ({ ...WORK, ...change }))]) {
    assert.deepEqual(plain(site.readWork(seal(data))), DAMAGED, JSON.stringify(data));
  }
});

test("a result comes back from its link, and so does an older one with no pupil's id", () => {
  for (const result of [RESULT, plain({ ...RESULT, pupil: undefined })]) {
    const address = site.resultAddress(result);
    assert.equal(address.href, `http://127.0.0.1/site/en/fives/work/#result=${seal(result)}`);
    assert.deepEqual(plain(site.readResult(codeIn(address))), { data: result });
  }
});

test("a result of the wrong shape is refused, though its check is right", () => {
  const changes = [{ marks: "" }, { marks: "34" }, { marks: "3".repeat(41) }, { name: 7 }, { time: 0 }, { time: 1e11 }];
  for (const data of [null, WORK, ...changes.map((change) => ({ ...RESULT, ...change }))]) {
    assert.deepEqual(plain(site.readResult(seal(data))), DAMAGED, JSON.stringify(data));
  }
});

test("a table's own rules come back from their code, and other data does not pass for them", () => {
  const set = { name: "佐藤家", players: 3, options: { target: "61" } };
  assert.deepEqual(plain(site.setIn(site.codeOf(set))), { data: set });
  for (const data of [WORK, { ...set, players: "3" }, { ...set, options: { target: 61 } }]) {
    assert.deepEqual(plain(site.setIn(seal(data))), DAMAGED);
  }
});
