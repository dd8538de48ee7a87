// Hands the open draft on: to pupils as a link or as set work, or to herself as files.

import { askEditor } from "../python/editor.js";
import { download, one, onPress, words } from "../ui/dom.js";
import { showDialog, uncovered } from "../ui/layers.js";
import { ReplyBox } from "../ui/reply.js";
import { ShareBox } from "../ui/share-box.js";
import { fitsInALink, workAddress } from "../work/links.js";
import { itemOf, MOST_CHARACTERS } from "../work/written.js";
import { draft } from "./editing.js";

const dialog = /** @type {HTMLDialogElement} */ (one("#giving"));
const refusal = new ReplyBox(dialog);
const share = new ShareBox(one(".share-box", dialog));
let dismiss = () => {};

onPress(document, "#give", async () => {
  const { texts, language } = draft();
  one("#given").hidden = one("#to-work").hidden = true;
  if (!dialog.open) dismiss = showDialog(dialog);
  refusal.show("hint", words("write.checking"));
  const given = await askEditor("editor.give", { texts });
  if (!given || texts !== draft().texts) return;
  if ("refused" in given) return refusal.show("wrong", given.refused);
  const work = { title: "", items: [itemOf(given.lesson)] };
  if (!fitsInALink(work))
    return refusal.show("wrong", words("write.too-long", { n: MOST_CHARACTERS.toLocaleString() }));
  const address = workAddress(work);
  share.show(address);
  one("#given bdi").textContent = given.lesson[language].title;
  one("#to-work").setAttribute("href", `../work/new/${address.hash.replace("work=", "add=")}`);
  refusal.hide();
  one("#given").hidden = one("#to-work").hidden = false;
});
onPress(dialog, "#download", () => {
  const { texts, fileName } = draft();
  for (const [language, text] of Object.entries(texts)) download(`${fileName}.${language}.md`, text, "text/markdown");
});
onPress(dialog, 'a[href="#publish"]', async (_, event) => {
  event.preventDefault();
  dismiss();
  await uncovered();
  location.hash = "publish";
});
