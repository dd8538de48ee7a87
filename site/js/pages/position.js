// The position page. The address holds the position (`#position=LINK`).

import { askUnlessOvertaken } from "../python/engine.js";
import { one, onPress } from "../ui/dom.js";
import { PositionEditor, patch } from "../ui/position-editor.js";
import { practise } from "../ui/practice.js";
import { copyFrom, ShareBox } from "../ui/share-box.js";
import { workAddress } from "../work/links.js";

const main = one("main");
const course = { defaults: JSON.parse(main.dataset.defaults ?? ""), names: JSON.parse(main.dataset.names ?? "") };
const [share, sharePuzzle] = ["#share", "#asked"].map((id) => new ShareBox(one(`${id} .share-box`)));
const block = /** @type {HTMLTextAreaElement} */ (one("#block"));
/** @type {import("../python/protocol.js").OwnQuestion[]} */
let questions = [];
let question = "";

const editor = new PositionEditor(course, (screen, hasChanged) => {
  history.replaceState(history.state, "", `#position=${screen.link}`);
  patch("#findings", screen.findings);
  one("#play-on").setAttribute("aria-disabled", String(!screen.record));
  one("#play-on").dataset.practise = screen.record;
  one("#to-lesson").setAttribute("aria-disabled", String(screen.is_empty));
  share.show(new URL(location.href));
  if (hasChanged) ponder();
});

async function ponder() {
  const { link } = editor;
  one("#advice").replaceChildren();
  one("#ask").inert = true;
  let pondered = await askUnlessOvertaken("position.ponder", { ...course, link });
  while ("cancelled" in pondered && editor.link === link) {
    await editor.latest;
    if (editor.link === link) pondered = await askUnlessOvertaken("position.ponder", { ...course, link });
  }
  if (editor.link !== link || !("advice" in pondered)) return;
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
  const address = workAddress({ title: "", items: [`o:${chosen.puzzle}`] });
  sharePuzzle.show(address);
  block.value = chosen.block;
  one("#to-work").setAttribute("href", `../work/new/${address.hash.replace("work=", "add=")}`);
}

function followAddress() {
  const wanted = new URLSearchParams(location.hash.slice(1)).get("position") ?? location.hash.slice(1);
  if (!editor.link || wanted !== editor.link) editor.open(wanted);
}

onPress(main, "#to-lesson", () => location.assign(`../write/#position=${editor.link}&question=${question}`));
onPress(main, "#play-on", practise);
onPress(main, "#copy-block", () => copyFrom(block, one("#block-said")));
one("#questions").addEventListener("change", ({ target }) => {
  question = /** @type {HTMLInputElement} */ (target).value;
  showQuestion();
});
addEventListener("hashchange", followAddress);
followAddress();
