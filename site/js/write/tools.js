// The buttons that write the notation for her. Python says what can be chosen at the cursor, and writes the lines.

import { askEditor } from "../python/editor.js";
import { Board } from "../ui/board.js";
import { all, announce, fromMarkup, notify, one, onPress, plain } from "../ui/dom.js";
import { showDialog } from "../ui/layers.js";
import { PositionEditor } from "../ui/position-editor.js";
import { ReplyBox } from "../ui/reply.js";
import { draft, editor } from "./editing.js";

/** @typedef {import("../python/protocol.js").WriteLines["tool"]} Tool */

/** @param {string} id */
const dialogOf = (id) => /** @type {HTMLDialogElement} */ (one(`#${id}`));
const [moves, tasks] = ["move", "task"].map(dialogOf);
const moveReply = new ReplyBox(moves);
const moveBoard = new Board(one(".board", moves), makeMove, (advice) => moveReply.show("hint", advice));
const position = document.querySelector("#position")
  ? new PositionEditor({ defaults: {}, names: {} }, ({ is_empty }) => {
      one("#position [data-done]").setAttribute("aria-disabled", String(is_empty));
    })
  : undefined;
let [mover, movesMade, isAsking] = [0, 0, false];

/**
 * Resolves to Python's reply; or to nothing if it refuses, or if the text has changed meanwhile.
 * @template {"editor.offer" | "editor.write"} Op
 * @param {Op} op
 * @param {{tool: Tool, value?: string, seat?: number}} details
 */
async function askAtCursor(op, details) {
  if (isAsking) return undefined;
  const { texts, language } = draft();
  const request = { text: texts[language], text_language: language, line: editor.line, value: "", ...details };
  isAsking = true;
  const reply = await askEditor(op, /** @type {any} */ (request));
  isAsking = false;
  if (!reply || draft().texts[draft().language] !== request.text) return undefined;
  if (!("refused" in reply)) return reply;
  if (moves.open) moveReply.show("wrong", reply.refused);
  else notify(fromMarkup(reply.refused));
  return undefined;
}

/**
 * Resolves to what has been written, in words, if anything has.
 * @param {Tool} tool
 * @param {string} [value]
 */
async function write(tool, value = "") {
  const written = await askAtCursor("editor.write", { tool, value, seat: mover });
  if (!written) return undefined;
  one("#notice").hidden = true;
  editor.write(written);
  announce(plain(fromMarkup(written.says)));
  return written.says;
}

/**
 * Resolves to what can be chosen, once the tool's dialog shows it.
 * @param {"position" | "move" | "task"} tool
 * @param {number} [seat]
 */
async function offer(tool, seat) {
  const [offered, dialog] = [await askAtCursor("editor.offer", { tool, seat }), dialogOf(tool)];
  if (!offered) return undefined;
  one("#notice").hidden = true;
  one("h2 small", dialog).innerHTML = offered.step;
  if (tool === "position" && position) {
    position.course = { defaults: offered.defaults, names: offered.names };
    await position.open(offered.position);
  } else one(".choices", dialog).innerHTML = offered.choices;
  if (tool === "task") one(".board", dialog).innerHTML = offered.board;
  return offered;
}

/** @param {number} [seat] */
async function offerMoves(seat) {
  const offered = await offer("move", seat);
  if (!offered) return false;
  mover = offered.seat;
  moveBoard.show(offered.board);
  one("[data-undo]", moves).setAttribute("aria-disabled", String(!movesMade));
  return true;
}

/**
 * @param {string} value
 * @param {"move" | "turn"} tool
 */
async function makeMove(value, tool = "move") {
  const says = await write(tool, value);
  if (!says) return moveBoard.clear();
  movesMade += 1;
  moveReply.show("right", says);
  await offerMoves();
}

onPress(one("#writing"), "[data-tool]", async ({ dataset }) => {
  const tool = /** @type {Exclude<Tool, "turn">} */ (dataset.tool);
  if (tool === "step" || tool === "say") {
    editor.focus(); // A phone opens its keyboard only during the tap itself.
    return write(tool);
  }
  movesMade = 0;
  moveReply.hide();
  if (!(await (tool === "move" ? offerMoves() : offer(tool))) || dialogOf(tool).open) return;
  showDialog(dialogOf(tool));
  dialogOf(tool).scrollTo(0, 0);
});
onPress(moves, "[data-mover]", ({ dataset }) => offerMoves(Number(dataset.mover)));
onPress(moves, "[data-turn]", ({ dataset }) => makeMove(dataset.turn ?? "", "turn"));
onPress(moves, "[data-undo]", () => {
  if (isAsking) return;
  editor.undo();
  movesMade -= 1;
  moveReply.hide();
  offerMoves();
});
onPress(moves, "[data-done]", () => moves.close());
onPress(tasks, "[data-ask]", async ({ dataset }) => (await write("task", dataset.ask)) && tasks.close());
onPress(document, "#position [data-done]", async () => {
  await position?.latest;
  if (await write("position", position?.link)) dialogOf("position").close();
});
onPress(document, "#show-help", () => showDialog(dialogOf("help")));
onPress(document, ".tool > .close", (button) => button.closest("dialog")?.close());
// Whatever has led away from the draft, its dialogs go with it.
addEventListener("hashchange", () => {
  for (const dialog of all("dialog.tool")) /** @type {HTMLDialogElement} */ (dialog).close();
});
