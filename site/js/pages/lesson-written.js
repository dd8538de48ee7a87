// A lesson from the editor: an item of set work (`?work=ID&at=N`), or the editor's own preview (`?preview`).
// Python makes its steps from the build's templates, and from then on it is a lesson like any other.

import { askEditor } from "../python/editor.js";
import { keepNothing } from "../storage/progress.js";
import { keepData } from "../ui/data-file.js";
import { all, fromMarkup, html, one, plain, words } from "../ui/dom.js";
import { ReplyBox } from "../ui/reply.js";
import { loadShapes } from "../ui/shapes.js";
import { readWork } from "../work/links.js";
import { storedWork } from "../work/marks.js";
import { lessonIdOf, writtenLessonIn } from "../work/written.js";
import { arrive, begin } from "./lesson.js";

/** @import { LessonPage, Place } from "../python/protocol.js" */

const REPLIES = "replies"; // In place of the path of a file.

const lesson = one(".lesson");
const trouble = new ReplyBox(lesson);
const shapes = loadShapes();

/**
 * @param {LessonPage} page
 * @param {string} id What progress is saved under.
 */
function fillIn({ title, language, steps, contents, replies }, id) {
  for (const old of all(".steps > section, #step-list li:not(.view)")) old.remove();
  one(".steps").insertAdjacentHTML("beforeend", steps);
  one("#step-list ol").insertAdjacentHTML("afterbegin", contents);
  one("#step-count").textContent = String(all(".step").length);
  one(".top h1").replaceChildren(...fromMarkup(title).childNodes);
  for (const part of all(".top h1, #step-list ol")) part.lang = language;
  keepData(REPLIES, replies);
  Object.assign(lesson.dataset, { lesson: id, replies: REPLIES });
}

async function showToPupil() {
  const address = new URLSearchParams(location.search);
  const read = readWork(storedWork(address.get("work") ?? "").read().code);
  const item = ("data" in read && read.data.items[Number(address.get("at")) - 1]) || "";
  const written = writtenLessonIn(item);
  if (!written) return trouble.show("hint", words("work.no-link"));
  one("#by-a-person").hidden = false;
  const texts = Object.fromEntries(Object.entries(written).map(([language, { text }]) => [language, text]));
  const checked = await askEditor("editor.check", { texts, shown: html.lang });
  if (!checked || !(await shapes)) return;
  if ("refused" in checked || !checked.is_sound || !checked.page) return trouble.show("wrong", words("write.faulty"));
  fillIn(checked.page, lessonIdOf(item));
  document.title = `${plain(one(".top h1"))} · ${document.title}`;
  one("#by-a-person span").hidden = checked.page.language === html.lang;
  address.delete("project");
  one("#project").setAttribute("href", `?${address}&project`);
  one("#stop-projecting").setAttribute("href", `?${address}`);
  begin();
}

function showAsPreview() {
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== parent || origin !== location.origin) return;
    const { page, place } = /** @type {{page?: LessonPage, place?: Place}} */ (data);
    if (place) history.replaceState({ task: place.view, beat: place.beat }, "", `#step-${place.step}`);
    if (!page) return arrive();
    keepNothing();
    fillIn(page, "preview");
    begin();
  });
  // No link may take this frame to another page, or add to the editor's history.
  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link || event.defaultPrevented) return;
    event.preventDefault();
    if (link.getAttribute("href")?.startsWith("#")) location.replace(link.hash);
    else if (link.closest(".prose, .says")) open(link.href, "_blank", "noopener");
  });
  shapes.then(() => parent.postMessage("ready", location.origin));
}

if (html.classList.contains("previewed")) showAsPreview();
else showToPupil();
