// "Download my course": all her drafts as a folder that builds. Its markup is templates/publishing.html.

import { strToU8, zipSync } from "fflate";
import { askEditor, siteFacts } from "../python/editor.js";
import { allDrafts } from "../storage/drafts.js";
import { download, one, onPress, words } from "../ui/dom.js";
import { ReplyBox } from "../ui/reply.js";
import { copyFrom } from "../ui/share-box.js";

const FOLDER = "my-course";

const panel = /** @type {HTMLDetailsElement} */ (one("#publish"));
const reply = new ReplyBox(panel);
const workflow = /** @type {HTMLTextAreaElement} */ (one("textarea", panel));
/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (one(`[name=${name}]`, panel));
let isAsking = false;

export function showPublishing() {
  panel.open = true;
  panel.scrollIntoView();
}

async function downloadCourse() {
  reply.show("hint", words("write.checking"));
  const drafts = allDrafts().map(({ game, texts }) => ({ game, texts }));
  const [title, address] = [field("title").value, field("address").value];
  const request = { title, address, drafts: drafts.reverse(), with_ours: field("ours").checked };
  const course = await askEditor("editor.course", request);
  if (!course) return reply.hide();
  if ("refused" in course) return reply.show("wrong", course.refused);
  const files = Object.entries(course.files).map(([name, text]) => [`${FOLDER}/${name}`, strToU8(text)]);
  download(`${FOLDER}.zip`, zipSync(Object.fromEntries(files)), "application/zip");
  workflow.value = course.workflow;
  const said = words("write.downloaded", { n: drafts.length - course.left_out.length });
  const lacksAddress = !address.trim() && !(await siteFacts())?.origin;
  if (course.left_out.length) said.append(" ", words("write.left-out", { titles: course.left_out.join(", ") }));
  if (lacksAddress) said.append(" ", words("write.no-address"));
  reply.show(course.left_out.length || lacksAddress ? "hint" : "right", said);
}

one("form", panel).addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isAsking) return;
  isAsking = true;
  await downloadCourse();
  isAsking = false;
});
onPress(panel, "[data-copy]", ({ dataset }) => {
  copyFrom(/** @type {HTMLInputElement} */ (one(dataset.copy ?? "", panel)), one(".said", panel));
});
siteFacts().then((facts) => {
  /** @type {HTMLElement} */ (field("address").parentElement).hidden = Boolean(facts?.origin);
});
