// The link and the download in a game's menu. Python has made both by the time that they can be pressed.

import { announce, download, html, one, onPress, plain, words } from "../ui/dom.js";

/** @import { Menu } from "../python/protocol.js" */

const box = one("#game .sharing");
const field = /** @type {HTMLInputElement} */ (one("input", box));
const choice = one("#real-hands");
const realHands = /** @type {HTMLInputElement} */ (one("input", choice));
/** @type {Menu | undefined} */
let menu;

const chosen = () => (realHands.checked && menu?.whole) || menu;

/** @param {Menu} latest */
export function offerSharing(latest) {
  menu = latest;
  choice.hidden = !menu.whole;
  field.value = new URL(`#${chosen()?.link}`, location.href).href;
}

/**
 * @param {HTMLElement} done What has been handed out. Whether it holds the hands is said after it.
 * @param {boolean} isLink
 */
function tell(done, isLink) {
  const isShuffled = menu?.whole && !realHands.checked;
  one("p", box).replaceChildren(done, " ", isShuffled ? words("menu.shows-none") : words("menu.shows-hands"));
  one("label", box).hidden = !isLink;
  box.hidden = false;
  box.scrollIntoView({ block: "nearest" });
  announce(plain(one("p", box)));
}

onPress(document, "#download", () => {
  download(`${html.dataset.game}.txt`, chosen()?.download ?? "");
  tell(words("menu.downloaded"), false);
});
// Safari lets a page copy only during the tap itself.
onPress(document, "#share", () => {
  tell(words("menu.copy-it"), true);
  field.select();
  const copied = () => tell(words("menu.copied"), true);
  navigator.clipboard?.writeText(field.value).then(copied, () => field.focus());
});
realHands.addEventListener("change", () => {
  box.hidden = true;
  if (menu) offerSharing(menu);
});
// The next to open the menu may be someone else.
one("#game .menu").addEventListener("close", () => {
  realHands.checked = false;
});
