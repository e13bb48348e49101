// Loads a game, and then runs it: each event is answered at once, and a frame is drawn only when
// the scene has changed.

import { copy } from "./clipboard.js";
import { downloadAll } from "./downloads.js";
import { listenToFields, showFields } from "./field.js";
import { handleFileRequest, listenToFiles } from "./files.js";
import { openGames } from "./games.js";
import { listenToHistory, showInHistory } from "./history.js";
import { listenToKeys, listenToPointer } from "./input.js";
import { askForKeeping, checkKeeping } from "./keeping.js";
import { readLayout } from "./keycaps.js";
import { listenToTargets, narrate } from "./narration.js";
import { canvas, fitCanvas, focus, surroundings, watchScreen, watchVisibility } from "./screen.js";
import { listenToSocket } from "./socket.js";
import { countSaves, listenToStorage } from "./storage.js";

const CURSORS = { Arrow: "default", Hand: "pointer", Text: "text" };
/** The events by which the player does something. The game also saves by itself, as it opens. */
const DEEDS = ["PointerUp", "Activate", "Key", "Placed", "Text", "FieldContent", "File"];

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

  // In a frame, the keys stay with the page around it until the player comes in.
  if (window === window.top) focus(canvas);

  const games = await openGames();
  if (typeof games === "string") return cover.fail(games);
  if (cover.hasFailed()) return;
  run(games);
  // By then the worker finds both games in the browser's cache.
  await downloadAll();
  keepForOffline();
}

/** @param {import("./games.js").Games} games */
function run(games) {
  let [isStale, isShowing, isFrameDue, isWaiting, alarm, socketAlarm] = [true, false, false, false, 0, 0];

  /** @type {Send} */
  function send(...events) {
    // Moving the focus raises events at once, which tell the game only what it has just said.
    if (isShowing || cover.hasFailed()) return;
    const [now, saves] = [performance.now() / 1000, countSaves()];
    const { changed, frame } = games.update({ now, utc: Date.now() / 1000, events, ...surroundings() });

    isShowing = true;
    canvas.style.cursor = CURSORS[frame.cursor];
    showFields(frame.fields);
    // While the other game is on its way, the cover speaks.
    if (!isWaiting || !frame.handover) narrate(frame.narration);
    showInHistory(frame.query, frame.bookmark);
    isShowing = false;
    if (frame.handover && !isWaiting) games.fetchOther(frame.handover.game, send).catch(crash);
    isWaiting = frame.handover !== null;
    if (frame.copy !== null) copy(frame.copy).then((worked) => send({ Copied: worked }));
    if (countSaves() > saves && events.some(isDeed)) askForKeeping(requestFrame);

    isStale ||= changed || isWaiting;
    const wait = (frame.wake ?? Infinity) - now;
    clearTimeout(alarm);
    if ((isStale && !isWaiting) || wait <= 0) requestFrame();
    else if (wait < Infinity) alarm = setTimeout(requestFrame, wait * 1000);
    // A hidden page gets no frames, and must still mend its connection.
    clearTimeout(socketAlarm);
    if (frame.socket_wake !== null) socketAlarm = setTimeout(() => send(), Math.ceil((frame.socket_wake - now) * 1000));
    // This comes last, as it may send again at once.
    if (frame.file !== null) handleFileRequest(frame.file, send);
    return frame;
  }

  function requestFrame() {
    if (!isFrameDue) requestAnimationFrame(drawFrame);
    isFrameDue = true;
  }

  function drawFrame() {
    isFrameDue = false;
    send();
    if (!isStale || isWaiting || cover.hasFailed()) return;
    games.draw(...fitCanvas());
    isStale = false;
    cover.lift();
  }

  const listeners = [listenToPointer, listenToFields, listenToTargets, listenToHistory, listenToStorage, listenToFiles];
  for (const listen of listeners) listen(send);
  listenToSocket(send);
  listenToKeys(send, () => isWaiting || cover.hasFailed());
  watchScreen(() => {
    isStale = true;
    requestFrame();
  });
  // A hidden page gets no frames, so the game is told at once. On its return the date may have changed.
  watchVisibility(() => send());
  readLayout(requestFrame);
  checkKeeping(requestFrame);
  drawFrame();
}

/**
 * @param {GameEvent} event
 * @returns {boolean}
 */
function isDeed(event) {
  return typeof event === "object" && DEEDS.some((kind) => kind in event);
}

/**
 * Browsers allow that only on https and on loopback. Elsewhere the game just needs the network.
 * @returns {Promise<void>}
 */
async function keepForOffline() {
  try {
    const { active } = await navigator.serviceWorker.register("./sw.js");
    active?.postMessage("keep the build");
  } catch (fault) {
    console.info("The game will not be kept for offline play:", fault);
  }
}

/** @param {unknown} fault */
function crash(fault) {
  console.error(fault);
  cover.fail("crash");
}

load().catch(crash);
