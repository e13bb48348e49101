// Fetches each wasm once, and again after a failure.

/**
 * `tools web` fills in the sizes. A host's Content-Length is that of the gzipped file, if it sends one.
 * @type {Record<GameName, {address: string, size: number}>}
 */
const FILES = {
  chase: { address: "./hex-chase.wasm", size: Number("{{size of hex-chase.wasm}}") },
  planes: { address: "./planes.wasm", size: Number("{{size of planes.wasm}}") },
  class: { address: "./class.wasm", size: Number("{{size of class.wasm}}") },
};

/**
 * The page holds on to them, as a newer build may replace the files while it is open.
 * @type {Map<GameName, Promise<ArrayBuffer | null>>}
 */
const downloads = new Map();
/**
 * The browser's cache may hold the bad answer that these got.
 * @type {Set<GameName>}
 */
const failed = new Set();
/** The bytes that have come of each. */
const received = { chase: 0, planes: 0, class: 0 };
/**
 * The game whose progress the cover shows.
 * @type {GameName | null}
 */
let awaited = null;

/**
 * Not by compileStreaming, which fails on a host that does not know the type of a wasm file.
 * @param {GameName} name
 * @returns {Promise<WebAssembly.Module | "download" | "damaged">}
 */
export async function compile(name) {
  awaited = name;
  showProgress(name);
  const bytes = await download(name);
  const module = bytes && (await WebAssembly.compile(bytes).catch(() => forget(name)));
  return module ?? (bytes ? "damaged" : "download");
}

/** @returns {Promise<unknown>} It is fulfilled when each game has come or failed. */
export function downloadAll() {
  return Promise.all([download("chase"), download("planes")]);
}

/**
 * @param {GameName} name
 * @returns {Promise<ArrayBuffer | null>}
 */
function download(name) {
  const bytes =
    downloads.get(name) ??
    fetch(FILES[name].address, { cache: failed.has(name) ? "reload" : "default" })
      .then((response) => (response.ok ? receive(name, response) : forget(name)))
      .catch(() => forget(name));
  downloads.set(name, bytes);
  return bytes;
}

/**
 * @param {GameName} name
 * @param {Response} response
 * @returns {Promise<ArrayBuffer>}
 */
async function receive(name, { body }) {
  const [reader, chunks] = [body?.getReader(), /** @type {Uint8Array[]} */ ([])];
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
    chunks.push(next.value);
    received[name] += next.value.length;
    showProgress(name);
  }
  const bytes = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes.buffer;
}

/** @param {GameName} name */
function showProgress(name) {
  if (name === awaited) cover.advance(received[name] / FILES[name].size);
}

/**
 * @param {GameName} name
 * @returns {null}
 */
function forget(name) {
  downloads.delete(name);
  failed.add(name);
  received[name] = 0;
  return null;
}
