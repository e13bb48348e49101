// Fetches each game's wasm once, and again after a failure.

/** @type {Record<GameName, string>} */
const FILES = { chase: "./hex-chase.wasm", planes: "./planes.wasm" };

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

/**
 * Not by compileStreaming, which fails on a host that does not know the type of a wasm file.
 * @param {GameName} name
 * @returns {Promise<WebAssembly.Module | "download" | "damaged">}
 */
export async function compile(name) {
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
    fetch(FILES[name], { cache: failed.has(name) ? "reload" : "default" })
      .then((response) => (response.ok ? response.arrayBuffer() : forget(name)))
      .catch(() => forget(name));
  downloads.set(name, bytes);
  return bytes;
}

/**
 * @param {GameName} name
 * @returns {null}
 */
function forget(name) {
  downloads.delete(name);
  failed.add(name);
  return null;
}
