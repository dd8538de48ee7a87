// Keeps one whole version of the site for use offline, and answers from it when the network does not.
// ../offline.js says when to save, and docs/contributing/offline.md has the design.
//
// An update does not call skipWaiting(). If a request arrives while Chromium stops the old worker, it either puts off
// the takeover for up to five minutes, or never answers the request, and the tab hangs.

import { answer } from "./answering.js";
import { inTurn } from "./cache.js";
import { keep } from "./saving.js";
import { deleteOldCache, hasOldCache, saveWhatWasSaved } from "./upgrade.js";
import { worker } from "./version.js";

worker.addEventListener("install", (event) => {
  event.waitUntil(hasOldCache().then((isUpgrade) => (isUpgrade ? inTurn(saveWhatWasSaved) : undefined)));
});

worker.addEventListener("activate", (event) => {
  // The first worker also serves the page that registered it.
  event.waitUntil(Promise.all([worker.clients.claim(), deleteOldCache()]));
});

worker.addEventListener("fetch", answer);

worker.addEventListener("message", (event) => {
  const { keep: wanted, language, withEditor } = event.data;
  const tell = (/** @type {object} */ news) => event.source?.postMessage({ ...news, wanted });
  const job = inTurn(async () => {
    // A released worker cannot read what this one saves, so it has to go now. The page that asks has fallen quiet.
    if (worker.registration.waiting && (await hasOldCache())) return void worker.skipWaiting();
    tell(await keep(wanted, language, withEditor, (state) => tell({ state })));
  });
  event.waitUntil(job.catch(() => tell({ state: "refused" })));
});
