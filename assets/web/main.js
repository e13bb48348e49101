// Loads the game, and then runs it: each event is answered at once, and a frame is drawn only when
// the scene has changed.

import { copy } from "./clipboard.js";
import { listenToField, showField } from "./field.js";
import { STORAGE_PREFIX, startGame } from "./game.js";
import { listenToKeys, listenToPointer } from "./input.js";
import { listenToTargets, narrate } from "./narration.js";
import { canvas, fitCanvas, surroundings, watchScreen } from "./screen.js";

const CURSORS = { Arrow: "default", Hand: "pointer", Text: "text" };

/** @returns {Promise<void>} */
async function load() {
  if (typeof WebAssembly !== "object") return cover.fail("wasm");
  // miniquad later gets this same context. Its edges are smoothed already, and it has no depth.
  const options = { alpha: false, antialias: false, depth: false };
  if (!canvas.getContext("webgl", options)) return cover.fail("webgl");
  canvas.addEventListener("webglcontextlost", (event) => {
    // This asks for the context back. miniquad cannot fill a new one, but a reload can.
    event.preventDefault();
    cover.fail("context");
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());

  // Not compileStreaming, which fails on a host that does not know the type of a wasm file.
  const response = await fetch("./hex-chase.wasm").catch(() => null);
  const bytes = response?.ok && (await response.arrayBuffer().catch(() => null));
  if (!bytes) return cover.fail("download");
  const module = await WebAssembly.compile(bytes).catch(() => null);
  if (!module) return cover.fail("damaged");

  if (cover.hasFailed()) return;
  run(await startGame(module));
  keepForOffline();
}

/** @param {import("./game.js").Game} game */
function run(game) {
  let [isStale, isShowing, isFrameDue, alarm] = [true, false, false, 0];

  /** @type {Send} */
  function send(...events) {
    // Moving the focus raises events at once, which tell the game only what it has just said.
    if (isShowing || cover.hasFailed()) return;
    const now = performance.now() / 1000;
    const { changed, frame } = game.update({ now, utc: Date.now() / 1000, events, ...surroundings() });

    isShowing = true;
    canvas.style.cursor = CURSORS[frame.cursor];
    showField(frame.field);
    narrate(frame.narration);
    showAddress(frame.query, frame.bookmark);
    isShowing = false;
    if (frame.copy !== null) copy(frame.copy).then((worked) => send({ Copied: worked }));

    isStale ||= changed;
    const wait = (frame.wake ?? Infinity) - now;
    clearTimeout(alarm);
    if (isStale || wait <= 0) requestFrame();
    else if (wait < Infinity) alarm = setTimeout(requestFrame, wait * 1000);
    return frame;
  }

  function requestFrame() {
    if (!isFrameDue) requestAnimationFrame(drawFrame);
    isFrameDue = true;
  }

  function drawFrame() {
    isFrameDue = false;
    send();
    if (!isStale || cover.hasFailed()) return;
    game.resize(...fitCanvas());
    game.draw();
    isStale = false;
    cover.lift();
  }

  for (const listen of [listenToPointer, listenToKeys, listenToField, listenToTargets]) listen(send);
  watchScreen(() => {
    isStale = true;
    requestFrame();
  });
  // Timers stand still while a device sleeps, and the date may have changed.
  document.addEventListener("visibilitychange", requestFrame);
  addEventListener("storage", ({ key }) => key?.startsWith(STORAGE_PREFIX) && send("Stored"));
  drawFrame();
}

let addressRetry = 0;

/**
 * @param {string | null} query
 * @param {string | null} bookmark Kept with the address, for this tab alone.
 */
function showAddress(query, bookmark) {
  const search = query && `?${query}`;
  const isShown = () => search === location.search && bookmark === history.state;
  clearTimeout(addressRetry);
  if (search === null || isShown()) return;
  try {
    history.replaceState(bookmark, "", new URL(search || location.pathname, location.href));
  } catch {
    // Past a number of changes in a few seconds, Safari throws and the others do nothing.
  }
  if (!isShown()) addressRetry = setTimeout(showAddress, 1000, query, bookmark);
}

/**
 * Browsers allow that only on https and on loopback. Elsewhere the game just needs the network.
 * @returns {Promise<void>}
 */
async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("./sw.js");
  } catch (fault) {
    console.info("The game will not be kept for offline play:", fault);
  }
}

load().catch((fault) => {
  console.error(fault);
  cover.fail("crash");
});
