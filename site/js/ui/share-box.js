// A link, with its QR code and the ways to hand it on. Its markup is the `share_box` macro in templates/parts.html.

import { generate } from "../vendor/lean-qr.js";
import { announce, download, one, onPress, plain, words } from "./dom.js";

const MOST_IN_A_CODE = 1200; // Characters. A larger code is too fine for a tablet's camera.
const QUIET = 4; // The blank border that a reader needs, in squares.

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {HTMLElement} said Where to say that it is done.
 */
export function copyFrom(field, said) {
  field.select();
  navigator.clipboard?.writeText(field.value).then(
    () => {
      said.replaceChildren(words("share.copied"));
      announce(plain(said));
    },
    () => {
      said.replaceChildren(words("menu.copy-it"));
      field.focus();
    },
  );
}

/**
 * Returns a page that leads on to the link, for a mail program or a school's system that would cut a long one short.
 * @param {string} href
 */
function pageThatOpens(href) {
  const onward = Object.assign(document.createElement("meta"), { httpEquiv: "refresh", content: `0;url=${href}` });
  const link = Object.assign(document.createElement("a"), { href, textContent: plain(words("share.open")) });
  return `<!doctype html><meta charset="utf-8">${onward.outerHTML}${link.outerHTML}`;
}

export class ShareBox {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.field = /** @type {HTMLInputElement} */ (one("input", element));
    one(".send", element).hidden = !navigator.share;
    onPress(element, ".copy", () => copyFrom(this.field, one(".said", element)));
    onPress(element, ".as-file", () => download("asobikata-link.html", pageThatOpens(this.field.value), "text/html"));
    onPress(element, ".send", () => navigator.share({ url: this.field.value }).catch(() => {}));
  }

  /** @param {URL} address */
  show({ href }) {
    if (this.field.value === href) return;
    this.field.value = href;
    one(".open", this.element).setAttribute("href", href);
    const fits = href.length <= MOST_IN_A_CODE;
    one(".said", this.element).replaceChildren(fits ? "" : words("share.too-long"));
    one(".qr", this.element).toggleAttribute("hidden", !fits);
    one(".as-file", this.element).hidden = fits;
    if (fits) this.#drawCode(href);
  }

  /** @param {string} text */
  #drawCode(text) {
    const code = generate(text);
    let squares = "";
    for (let y = 0; y < code.size; y++) {
      for (let x = 0; x < code.size; x++) if (code.get(x, y)) squares += `M${x} ${y}h1v1h-1z`;
    }
    const side = code.size + 2 * QUIET;
    one(".qr", this.element).setAttribute("viewBox", [-QUIET, -QUIET, side, side].join(" "));
    one(".qr path", this.element).setAttribute("d", squares);
  }
}
