// Keeps one whole build for offline play. Made by Hex Chase's tools web, which fills in the blanks.
//
// The page comes from the network whenever that answers in time, so a new build shows on the very
// next visit. Every other file has its build in its name, and can safely come from the cache.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const FILES = ["{{files}}"];
/** Most players never need a teacher's program, so it is kept only once it has been asked for. */
const FOR_TEACHERS = "./class.wasm".slice("./".length);
const PAGE = "index.html";
/** Other copies of the game may share this host, and so its caches. */
const FAMILY = `hex-chase ${worker.registration.scope} `;
const CACHE = `${FAMILY}{{build}}`;
/** Milliseconds that the network gets before the kept page is shown. */
const PATIENCE = 2000;

/** Set by a page that could not be loaded, for the visit that follows. */
let isKeptWanted = false;

worker.addEventListener("message", (event) => {
  if (event.data === "open the kept build") isKeptWanted = true;
  if (event.data === "keep the build") event.waitUntil(refill());
});
worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  const isAt = (/** @type {string} */ name) => address === worker.registration.scope + name;
  if (isAt("") || isAt(PAGE)) {
    event.respondWith(freshPage(request));
  } else if (FILES.some(isAt)) {
    event.respondWith(kept(address).then((response) => response ?? fetch(request)));
  } else if (isAt(FOR_TEACHERS)) {
    event.respondWith(keptOnDemand(request));
  }
});

/**
 * If any file fails, this worker is thrown away and the one before it stays.
 * @returns {Promise<void>}
 */
async function keepBuild() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  const html = await page.text();
  if (!page.ok || !html.includes("{{build}}")) throw new Error("the page is of another build");
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.filter((name) => name !== PAGE).map((name) => keep(cache, name)));
  if (await hasTeachersProgram()) await keep(cache, FOR_TEACHERS);
  // A copy, because a host may have redirected, and a browser refuses a page that it got so.
  await cache.put(PAGE, new Response(html, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

/** @returns {Promise<boolean>} Whether any kept build has it. */
async function hasTeachersProgram() {
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  const files = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return files.flat().some(({ url }) => url.startsWith(`${worker.registration.scope}class.`));
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function keptOnDemand(request) {
  const known = request.cache === "reload" ? undefined : await kept(request.url);
  if (known) return known;
  const response = await fetch(request);
  if (isFile(response)) {
    const copy = response.clone();
    // A full cache must not fail the download.
    caches.open(CACHE).then((cache) => cache.put(FOR_TEACHERS, copy)).catch(() => {});
  }
  return response;
}

/**
 * Some hosts answer for a missing file with their front page.
 * @param {Response} response
 * @returns {boolean}
 */
function isFile(response) {
  return response.ok && !response.headers.get("Content-Type")?.startsWith("text/html");
}

/**
 * A worker is installed once, but its cache can be deleted at any time, as by another site of this host.
 * @returns {Promise<void>}
 */
async function refill() {
  const files = await Promise.all(FILES.map(kept));
  // After a failure, the next visit tries again.
  if (files.includes(undefined)) await keepBuild().catch(() => {});
}

/**
 * @param {Cache} cache
 * @param {string} name
 * @returns {Promise<void>}
 */
async function keep(cache, name) {
  const response = await fetch(name);
  if (!isFile(response)) throw new Error(`${name} is missing`);
  await cache.put(name, response);
}

/** @returns {Promise<void>} */
async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function freshPage(request) {
  const fetched = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  /** @type {Promise<null>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, null));
  const answer = fetched.catch(() => null);
  const response = isKeptWanted ? null : await Promise.race([answer, late]);
  isKeptWanted = false;
  return response && response.status < 400 ? response : ((await kept(PAGE)) ?? fetched);
}

/**
 * @param {string} address
 * @returns {Promise<Response | undefined>}
 */
function kept(address) {
  return caches.match(address, { cacheName: CACHE, ignoreVary: true });
}
