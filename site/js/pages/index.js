// The root leads to the language that the user chose before, or else to the browser's.

import { settings } from "../storage/store.js";
import { all } from "../ui/dom.js";

const links = /** @type {HTMLAnchorElement[]} */ (all("main a[hreflang]"));
const wishes = [settings.read().language, ...navigator.languages.map((code) => code.split("-")[0]), "en"];
const offered = wishes.map((wish) => links.find((link) => link.hreflang === wish));
location.replace((offered.find(Boolean) ?? links[0]).href + location.search);
