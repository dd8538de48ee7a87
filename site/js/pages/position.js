// Setting up a position. The address holds it (`#position=LINK`), and Python makes each change.

import { ask, askUnlessOvertaken } from "../python/engine.js";
import { Board } from "../ui/board.js";
import { announce, fromMarkup, one, onPress, plain, randomInt } from "../ui/dom.js";
import { practise } from "../ui/practice.js";
import { copyFrom, ShareBox } from "../ui/share-box.js";
import morphdom from "../vendor/morphdom.js";
import { workAddress } from "../work/links.js";

const main = one("main");
const course = { defaults: JSON.parse(main.dataset.defaults ?? ""), names: JSON.parse(main.dataset.names ?? "") };
const board = new Board(
  one("#picture"),
  () => {},
  () => {},
);
const [share, sharePuzzle] = ["#share", "#asked"].map((id) => new ShareBox(one(`${id} .share-box`)));
const block = /** @type {HTMLTextAreaElement} */ (one("#block"));
/** @type {string[]} For Undo. */
const earlier = [];
/** @type {import("../python/protocol.js").OwnQuestion[]} */
let questions = [];
let [link, place, question] = ["", -1, ""];
let latest = Promise.resolve(); // Each tap starts from the position that the one before has left.

/**
 * @param {string} selector
 * @param {string} markup
 */
function patch(selector, markup) {
  morphdom(one(selector), fromMarkup(markup), { childrenOnly: true });
}

/**
 * @param {string} tap
 * @param {() => string | undefined} [from] The position to begin with, if not the present one.
 */
function send(tap, from) {
  latest = latest.then(async () => {
    const start = from?.() ?? link;
    const request = { ...course, tap, place, chance: String(randomInt()) };
    const asked = await ask("position.show", { ...request, link: start });
    const screen = "refused" in asked ? await ask("position.show", { ...request, tap: "", link }) : asked;
    if ("refused" in screen) return;
    if (tap && screen.link !== link) earlier.push(link);
    show("refused" in asked ? { ...screen, says: asked.refused } : screen, tap !== "");
  });
}

/**
 * @param {import("../python/protocol.js").PositionScreen} screen
 * @param {boolean} isNews
 */
function show(screen, isNews) {
  const hasChanged = screen.link !== link;
  const wasChoosing = one(".over-box").contains(document.activeElement);
  ({ link, place } = screen);
  history.replaceState(history.state, "", `#position=${link}`);
  one("#workbench").hidden = false;
  board.show(screen.picture);
  for (const part of /** @type {const} */ (["findings", "editor", "fields", "says"])) patch(`#${part}`, screen[part]);
  one("#undo").setAttribute("aria-disabled", String(!earlier.length));
  one("#play-on").setAttribute("aria-disabled", String(!screen.record));
  one("#play-on").dataset.practise = screen.record;
  share.show(new URL(location.href));
  const choice = one("#says").querySelector("button");
  const focusIsLost = wasChoosing || (isNews && document.activeElement === document.body);
  if (choice) choice.focus({ preventScroll: true });
  else if (focusIsLost) one("#editor [aria-pressed=true]").focus({ preventScroll: true });
  if (screen.says || isNews)
    announce(plain(screen.says ? one("#says") : (one("#findings").querySelector("p") ?? one("#picture"))));
  if (hasChanged) ponder();
}

async function ponder() {
  const asked = link;
  one("#advice").replaceChildren();
  one("#ask").inert = true;
  let pondered = await askUnlessOvertaken("position.ponder", { ...course, link });
  while ("cancelled" in pondered && asked === link) {
    await latest;
    if (asked === link) pondered = await askUnlessOvertaken("position.ponder", { ...course, link });
  }
  if (asked !== link || !("advice" in pondered)) return;
  patch("#advice", pondered.advice);
  questions = pondered.questions;
  const choices = questions.map(({ name, prompt }) => {
    const label = Object.assign(document.createElement("label"), { className: "tick line" });
    const input = Object.assign(document.createElement("input"), { type: "radio", name: "question", value: name });
    input.checked = name === question;
    label.append(input, Object.assign(document.createElement("span"), { innerHTML: prompt }));
    return label;
  });
  one("#questions").replaceChildren(...choices);
  one("#no-questions").hidden = choices.length > 0;
  one("#ask").inert = false;
  showQuestion();
}

function showQuestion() {
  const chosen = questions.find(({ name }) => name === question);
  one("#asked").hidden = !chosen;
  patch("#printed-question", chosen?.prompt ?? "");
  if (!chosen) return;
  const address = workAddress({ title: "", items: [`o:${chosen.link}`] });
  sharePuzzle.show(address);
  block.value = chosen.block;
  one("#to-work").setAttribute("href", `../work/new/${address.hash.replace("work=", "add=")}`);
}

function followAddress() {
  const wanted = new URLSearchParams(location.hash.slice(1)).get("position") ?? location.hash.slice(1);
  if (!link || wanted !== link) send("", () => wanted);
}

onPress(main, "[data-tap]", ({ dataset }) => send(dataset.tap ?? ""));
onPress(main, "[data-place]", ({ dataset }) => {
  send("", () => {
    place = Number(dataset.place);
    return link;
  });
});
onPress(main, ".over-box .close", () => send(""));
onPress(main, "#undo", () => send("", () => earlier.pop()));
onPress(main, "#clear", () => {
  send("", () => {
    earlier.push(link);
    place = -1;
    return "";
  });
});
onPress(main, "#play-on", practise);
onPress(main, "#copy-block", () => copyFrom(block, one("#block-said")));
one("#fields").addEventListener("change", ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  send(`set ${name} ${value}`);
});
one("#questions").addEventListener("change", ({ target }) => {
  question = /** @type {HTMLInputElement} */ (target).value;
  showQuestion();
});
addEventListener("hashchange", followAddress);
followAddress();
