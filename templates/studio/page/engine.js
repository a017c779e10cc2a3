// The one way to run a job. Only `transport` knows whether it runs in the program or in this page.
import { bytesOf, textOf } from "studio/dom.js";
import { state } from "studio/state.js";
import { known, say } from "studio/words.js";

const MOST_MEGABYTES = 60;
/** A frame starts with the length of its header, in so many bytes. */
const LENGTH_BYTES = 4;

/** @typedef {(request: Studio.Bytes, onBytes: (bytes: Studio.Bytes) => boolean, signal: AbortSignal) => Promise<void>} Transport `onBytes` says when the answer is whole. */

/** @type {Transport} */
async function served(request, onBytes, signal) {
  const response = await fetch("job", {
    method: "POST",
    body: request,
    signal,
    referrerPolicy: "same-origin",
  });
  const reader = response.ok ? response.body?.getReader() : undefined;
  for (;;) {
    const part = await reader?.read();
    if (!part?.value) return;
    onBytes(part.value);
  }
}

/** @returns {Transport} */
function inWorker() {
  /** @param {string} id */
  const text = (id) => document.getElementById(id)?.textContent ?? "";
  /** @type {WebAssembly.Module | undefined} */
  let compiled;
  const start = () => {
    const fresh = new Worker(
      URL.createObjectURL(new Blob([text("engine-script")], { type: "text/javascript" })),
    );
    fresh.addEventListener("message", ({ data }) => (compiled = data.module ?? compiled));
    fresh.postMessage({ engine: compiled ?? text("engine") });
    return fresh;
  };
  // The engine is at the end of the file, which is still being read when the form appears.
  const read = new Promise((resolve) =>
    document.readyState === "loading" ? addEventListener("DOMContentLoaded", resolve) : resolve(0),
  );
  /** @type {Worker | undefined} */
  let ready;
  const first = read.then(() => (ready = start()));
  return async (request, onBytes, signal) => {
    const worker = ready ?? (await first);
    await new Promise((resolve, reject) => {
      /** @param {Event} event */
      const restart = (event) => {
        event.preventDefault();
        worker.terminate();
        ready = start();
        reject(event);
      };
      worker.onerror = signal.onabort = restart;
      worker.onmessage = ({ data }) => {
        const isWhole = data.frame && onBytes(data.frame);
        if (!isWhole) return;
        signal.onabort = null;
        resolve(null);
      };
      worker.postMessage({ request }, [request.buffer]);
    });
  };
}

const transport = known.isServed ? served : inWorker();

/** @param {Studio.Bytes[]} parts */
function joined(parts) {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** See `exchange.rs` for a frame's layout. @param {Studio.Request} request */
function framed({ job, files = new Map(), zip }) {
  const header = bytesOf(
    JSON.stringify({
      job,
      zip,
      lang: state.lang,
      files: [...files].map(([name, bytes]) => [name, bytes.length]),
    }),
  );
  return joined([new Uint8Array(Uint32Array.of(header.length).buffer), header, ...files.values()]);
}

/**
 * Gathers bytes into frames.
 * @param {(header: any, files: Map<string, Studio.Bytes>) => void} onFrame
 */
function reader(onFrame) {
  /** @type {Studio.Bytes[]} */
  let parts = [];
  let length = 0;
  let needed = LENGTH_BYTES;
  /** @param {Studio.Bytes} more */
  return (more) => {
    parts.push(more);
    length += more.length;
    while (length >= needed) {
      const bytes = parts.length === 1 ? parts[0] : joined(parts);
      parts = [bytes];
      const headerLength = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
      let at = LENGTH_BYTES + headerLength;
      needed = at;
      if (length < needed) return;
      const header = JSON.parse(textOf(bytes.subarray(LENGTH_BYTES, at)));
      /** @type {[string, number][]} */
      const listed = header.files;
      needed += listed.reduce((sum, [, size]) => sum + size, 0);
      if (length < needed) return;
      const files = new Map();
      for (const [name, size] of listed) {
        files.set(name, bytes.subarray(at, at + size));
        at += size;
      }
      onFrame(header, files);
      parts = [bytes.subarray(needed)];
      length -= needed;
      needed = LENGTH_BYTES;
    }
  };
}

/** @type {(key: string, values?: Record<string, number>) => Studio.Reply} */
const failure = (key, values) => ({
  problems: [{ key, text: say(key, values), field: "" }],
  warnings: [],
  about: null,
  files: new Map(),
});

/** Jobs run one at a time, in the order asked. @type {Promise<unknown>} */
let queue = Promise.resolve();
let unanswered = 0;

/**
 * An idle engine has the job before this returns. Whatever goes wrong is a problem in the reply.
 * @type {(request: Studio.Request, options?: { onProgress?: (progress: Studio.Progress) => void, signal?: AbortSignal }) => Promise<Studio.Reply>}
 */
export function run(request, { onProgress, signal = new AbortController().signal } = {}) {
  const bytes = framed(request);
  if (bytes.length > MOST_MEGABYTES * 1e6)
    return Promise.resolve(failure("too-large", { most: MOST_MEGABYTES }));
  const send = async () => {
    /** @type {Studio.Reply | undefined} */
    let reply;
    const read = reader((header, files) => {
      if (header.problems) reply = { ...header, files };
      else onProgress?.(header);
    });
    const onBytes = (/** @type {Studio.Bytes} */ more) => {
      read(more);
      return Boolean(reply);
    };
    let isGone = false;
    try {
      if (!signal.aborted) await transport(bytes, onBytes, signal);
    } catch {
      isGone = known.isServed;
    }
    if (reply) return reply;
    if (signal.aborted) return failure("cancelled");
    return failure(isGone ? "engine-gone" : "engine-died");
  };
  const answered = (unanswered++ ? queue.then(send) : send()).finally(() => unanswered--);
  queue = answered;
  return answered;
}
