/**
 * HTTP by `fetch`.
 *
 * @typedef {object} Call
 * @property {string} method
 * @property {string} address
 * @property {string} headers one `name:value` a line
 * @property {Int8Array<ArrayBuffer>} body
 * @property {boolean} follows whether redirects may be followed, wherever they lead
 * @property {boolean} outlasts whether it should go on if the page is closed
 * @property {number} sizeLimit the most bytes that the reply's body may have
 *
 * @typedef {{kind: "answered", status: number, address: string, headers: string, body: Int8Array}
 *   | {kind: "redirected" | "too large" | "forbidden" | "unreachable"}} Result
 */

/** The Fetch standard's limit on the bodies of all requests that outlast their page. */
const MOST_OUTLASTING_BYTES = 64 * 1024;

let outlastingBytes = 0;

/** @type {Set<string>} */
const droppedHeaders = new Set();

/** @param {Call} call @param {boolean} keepalive @param {AbortSignal} signal */
function toRequest(call, keepalive, signal) {
  const address = new URL(call.address);
  // The desktop does not send these either, and `fetch` refuses an address that has them.
  address.username = "";
  address.password = "";
  const headers = call.headers.split("\n").flatMap((line) => {
    const colon = line.indexOf(":");
    /** @type {[string, string]} */
    const header = [line.slice(0, colon), line.slice(colon + 1)];
    return colon < 0 ? [] : [header];
  });
  const request = new Request(address, {
    method: call.method,
    headers,
    body: call.body.length > 0 ? call.body : null,
    redirect: call.follows ? "follow" : "manual",
    cache: "no-store",
    keepalive,
    signal,
  });
  for (const [name] of headers) {
    if (!request.headers.has(name) && !droppedHeaders.has(name)) {
      droppedHeaders.add(name);
      console.warn(`A browser does not let a game send the header ${name}, so it is left out.`);
    }
  }
  return request;
}

/**
 * Returns a body, or nothing as soon as it is known to be too large.
 * @param {Response} response @param {number} sizeLimit
 */
async function readBody(response, sizeLimit) {
  const chunks = [];
  const reader = response.body?.getReader();
  let size = 0;
  while (reader) {
    const { value } = await reader.read();
    if (!value) {
      break;
    }
    size += value.length;
    if (size > sizeLimit) {
      return undefined;
    }
    chunks.push(value);
  }
  const body = new Int8Array(size);
  let at = 0;
  for (const chunk of chunks) {
    body.set(chunk, at);
    at += chunk.length;
  }
  return body;
}

/** @param {Request} request @param {number} sizeLimit @returns {Promise<Result>} */
async function perform(request, sizeLimit) {
  const response = await fetch(request);
  if (response.type === "opaqueredirect") {
    return { kind: "redirected" };
  }
  const isBodiless = request.method === "HEAD" || response.status === 304;
  const declared = isBodiless ? 0 : Number(response.headers.get("Content-Length"));
  const body = declared > sizeLimit ? undefined : await readBody(response, sizeLimit);
  if (!body) {
    return { kind: "too large" };
  }
  /** @type {string[]} */
  const lines = [];
  response.headers.forEach((value, name) => lines.push(`${name}:${value}`));
  const address = new URL(response.url || request.url).origin;
  return { kind: "answered", status: response.status, address, headers: lines.join("\n"), body };
}

/**
 * No error's own message is passed on, since it may quote the address.
 * @param {Call} call @param {AbortSignal} signal @returns {Promise<Result>}
 */
async function attempt(call, signal) {
  const keepalive = call.outlasts && outlastingBytes + call.body.length <= MOST_OUTLASTING_BYTES;
  const held = keepalive ? call.body.length : 0;
  let request;
  try {
    request = toRequest(call, keepalive, signal);
  } catch {
    return { kind: "forbidden" };
  }
  outlastingBytes += held;
  try {
    return await perform(request, call.sizeLimit);
  } catch {
    return { kind: "unreachable" };
  } finally {
    outlastingBytes -= held;
  }
}

/** The longest wait that `setTimeout` takes, which is 24 days. */
const LONGEST_TIMER_MILLIS = 2 ** 31 - 1;

/** Each method but the last returns a function that calls its work off. */
const http = {
  /** @param {Call} call @param {(result: Result) => void} done */
  exchange(call, done) {
    const line = new AbortController();
    void attempt(call, line.signal).then((result) => {
      // Hangs up on a body that is too large.
      line.abort();
      done(result);
    });
    return () => line.abort();
  },

  /** @param {number} seconds @param {() => void} task */
  schedule(seconds, task) {
    const timer = setTimeout(task, Math.min(Math.ceil(seconds * 1000), LONGEST_TIMER_MILLIS));
    return () => clearTimeout(timer);
  },

  /** @param {() => void} task */
  whenHidden(task) {
    const listener = () => {
      if (document.visibilityState === "hidden") {
        task();
      }
    };
    // On `window`, so it follows the listeners on `document`, whose events it may then send.
    addEventListener("visibilitychange", listener);
    return () => removeEventListener("visibilitychange", listener);
  },

  /** @param {string} text */
  parseDate: (text) => (text.endsWith(" GMT") ? Date.parse(text) : NaN),
};

export async function prepare() {
  return http;
}
