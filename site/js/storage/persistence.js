// A browser may erase what a site has stored. These ask it not to, and warn of a browser that is not the user's own.

import { html, notify, root, words } from "../ui/dom.js";

const IN_AN_APP = /\bLine\/|FBA[NV]|Instagram|MicroMessenger|KAKAOTALK|; wv\)/;

/** @param {string} name */
function isFirstInThisTab(name) {
  const key = `asobikata:${root.pathname}:${name}`;
  try {
    if (sessionStorage.getItem(key)) return false;
    sessionStorage.setItem(key, "1");
    return true;
  } catch {
    return false; // Then nothing is stored at all, and store.js says so.
  }
}

/** Call it when there is progress to lose. Firefox puts the question to the user, so it is not repeated. */
export function requestPersistence() {
  if (isFirstInThisTab("asked-to-keep")) navigator.storage?.persist?.().catch(() => {});
}

export function warnOfTheBrowser() {
  const { userAgent, maxTouchPoints } = navigator;
  const isIos = /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  html.classList.toggle("on-ios", isIos && !matchMedia("(display-mode: standalone)").matches);
  if (!IN_AN_APP.test(userAgent) || !isFirstInThisTab("told-of-the-app")) return;
  const advice = words("storage.in-an-app");
  if (/\bLine\//.test(userAgent)) {
    const address = new URL(location.href);
    address.searchParams.set("openExternalBrowser", "1"); // LINE hands such a link to the real browser.
    const link = Object.assign(document.createElement("a"), { href: address.href });
    link.append(words("storage.open-outside"));
    advice.append(" ", link);
  }
  notify(advice);
}
