// Fetches one of Python's files, and unpacks it as it arrives.

import { XzReadableStream } from "../vendor/xz-decompress.js";

/**
 * Returns the file's unpacked body, and a promise of its last byte's arrival. A body that is cut off never ends.
 * A fault goes to `fail`, because a reader of the body would replace it with one that names no file.
 * @param {string} url
 * @param {number} size In bytes, as it is published.
 * @param {object} options
 * @param {AbortSignal} options.signal
 * @param {(bytes: number) => void} options.moved
 * @param {(error: Error) => void} options.fail
 * @param {Promise<unknown>} [options.after] The download starts only after this.
 * @returns {{body: Promise<ReadableStream>, done: Promise<unknown>}}
 */
export function download(url, size, { signal, moved, fail, after }) {
  /** @param {Error} error @returns {Promise<never>} */
  const failed = (error) => new Promise(() => fail(new Error(`Cannot download ${url}: ${error.message}`)));

  /** @param {ReadableStream<Uint8Array>} input @param {ReadableStreamDefaultController<Uint8Array>} output */
  async function count(input, output) {
    const reader = input.getReader();
    let length = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      length += part.value.length;
      moved(part.value.length);
      output.enqueue(part.value);
    }
    if (length !== size) throw new Error(`${length} bytes came, not ${size}`);
    output.close();
  }

  async function open() {
    await after;
    const { ok, status, headers, body } = await fetch(url, { signal });
    if (!ok || !body) throw new Error(`status ${status}`);
    let done = Promise.resolve();
    // The service worker's copy is gzip, which the browser unpacks many times faster than a script does xz.
    if (headers.get("Content-Type") === "application/gzip") {
      moved(size);
      return { body: body.pipeThrough(new DecompressionStream("gzip")), done };
    }
    const counted = new ReadableStream({
      start(output) {
        done = count(body, output).catch(failed);
      },
    });
    return { body: url.endsWith(".xz") ? new XzReadableStream(counted) : counted, done };
  }

  const opened = open().catch(failed);
  return { body: opened.then(({ body }) => body), done: opened.then(({ done }) => done) };
}
