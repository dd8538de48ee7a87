// Runs Python. It takes one request at a time, and listens for a cancellation between slices of work.

import { boot } from "./boot.js";

/** @type {(request: string) => { work: () => string, destroy: () => void }} */
let Job;
let cancelled = false;

/** Unlike a timer, this is never slowed down. */
function letMessagesIn() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** @param {string} request */
async function answer(request) {
  cancelled = false;
  const job = Job(request);
  try {
    let reply = job.work();
    while (!reply) {
      postMessage({ working: true });
      await letMessagesIn();
      reply = cancelled ? '{"cancelled": true}' : job.work();
    }
    postMessage({ reply });
  } finally {
    job.destroy();
  }
}

addEventListener("message", async ({ data }) => {
  try {
    if (data.cancel) cancelled = true;
    else if (data.request) await answer(data.request);
    else {
      const python = await boot({ ...data.boot, onProgress: (progress) => postMessage({ progress }) });
      const hasEditor = Object.keys(data.boot.sizes).some((path) => path.startsWith("editor-"));
      Job = python.pyimport(hasEditor ? "asobikata_site.editor" : "asobikata.worker").Job;
      postMessage({ booted: true });
    }
  } catch (error) {
    // What arrived whole and does not compile is beyond this browser.
    const tooOld = !Job && (error instanceof SyntaxError || error instanceof WebAssembly.CompileError);
    postMessage({ crashed: String(error), tooOld });
  }
});
