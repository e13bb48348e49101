// Loads a game, and then turns its loop: once for each event, and otherwise only when it asks.

import { copy } from "./clipboard.js";
import { downloadAll } from "./downloads.js";
import { listenToFields, showFields } from "./field.js";
import { handleFileRequest, listenToFiles } from "./files.js";
import { adoptFonts, fetchFonts } from "./fonts.js";
import { openGames } from "./games.js";
import { listenToHistory, showInHistory } from "./history.js";
import { listenToKeys, listenToPointer } from "./input.js";
import { askForKeeping, checkKeeping } from "./keeping.js";
import { readLayout } from "./keycaps.js";
import { isWebGlFit, silenceLoader } from "./loader.js";
import { listenToTargets, narrate } from "./narration.js";
import { canvas, focus, surroundings, watchScreen, watchVisibility } from "./screen.js";
import { listenToSocket } from "./socket.js";
import { countSaves, listenToStorage } from "./storage.js";

const CURSORS = { Arrow: "default", Hand: "pointer", Text: "text" };
/** The events by which the player does something. The game also saves by itself, as it opens. */
const DEEDS = ["PointerUp", "Activate", "Key", "Placed", "Text", "FieldContent", "File"];
/** Milliseconds that the first frame waits for the fonts. That is enough for a cache to give them. */
const FONT_PATIENCE = 100;
const TITLE = document.title;

/** @returns {Promise<void>} */
async function load() {
  if (typeof WebAssembly !== "object") return cover.fail("wasm");
  if (!isWebGlFit()) return cover.fail("webgl");
  silenceLoader();
  canvas.addEventListener("webglcontextlost", (event) => {
    // This asks for the context back. miniquad cannot fill a new one, but a reload can.
    event.preventDefault();
    cover.fail("context");
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());

  // gl.js focuses the canvas as it loads, so only now may that take the keys. In a frame they stay
  // with the page around it until the player comes in.
  canvas.tabIndex = 0;
  if (window === window.top) focus(canvas);

  const games = await openGames();
  if (typeof games === "string") return cover.fail(games);
  await Promise.race([fetchFonts(), new Promise((late) => setTimeout(late, FONT_PATIENCE))]);
  if (cover.hasFailed()) return;
  adoptFonts();
  run(games);
  // By then the worker finds both games in the browser's cache.
  await downloadAll();
  keepForOffline();
}

/** @param {import("./games.js").Games} games */
function run(games) {
  let [isShowing, isFrameDue, isWaiting, alarm, socketAlarm] = [false, false, false, 0, 0];
  /**
   * The events that wait for the next turn.
   * @type {GameEvent[]}
   */
  const queued = [];
  let shownScreen = "";

  /** @type {Send} */
  function send(...latest) {
    // Moving the focus raises events at once, which tell the game only what it has just said.
    if (isShowing || cover.hasFailed()) return;
    const [now, saves] = [performance.now() / 1000, countSaves()];
    const events = [...queued.splice(0), ...latest];
    const frame = games.turn({ now, utc: Date.now() / 1000, events, ...surroundings() });

    isShowing = true;
    if (!frame.handover) cover.lift();
    canvas.style.cursor = CURSORS[frame.cursor];
    showFields(frame.fields);
    // While the other game is on its way, the cover speaks.
    if (!isWaiting || !frame.handover) narrate(frame.narration);
    showInHistory(frame.query, frame.bookmark);
    const title = frame.alert ? `${frame.alert} · ${TITLE}` : TITLE;
    if (document.title !== title) document.title = title;
    isShowing = false;
    if (frame.handover && !isWaiting) games.fetchOther(frame.handover.game, send).catch(crash);
    isWaiting = frame.handover !== null;
    if (frame.copy !== null) copy(frame.copy).then((worked) => send({ Copied: worked }));
    if (countSaves() > saves && events.some(isDeed)) askForKeeping(requestFrame);

    // The bookmark's last line begins with the name of the top screen.
    const screen = frame.bookmark.slice(frame.bookmark.lastIndexOf("\n") + 1).split(" ")[0];
    if (screen !== shownScreen && adoptFonts()) requestFrame();
    shownScreen = screen;

    const wait = (frame.wake ?? Infinity) - now;
    clearTimeout(alarm);
    if (wait <= 0) requestFrame();
    else if (wait < Infinity) alarm = setTimeout(requestFrame, wait * 1000);
    // A hidden page gets no frames, and must still mend its connection.
    clearTimeout(socketAlarm);
    if (frame.socket_wake !== null) socketAlarm = setTimeout(() => send(), Math.ceil((frame.socket_wake - now) * 1000));
    // This comes last, as it may send again at once.
    if (frame.file !== null) handleFileRequest(frame.file, send);
    return frame;
  }

  /** @type {SendSoon} */
  function sendSoon(...events) {
    queued.push(...events);
    requestFrame();
  }

  function requestFrame() {
    if (!isFrameDue) requestAnimationFrame(drawFrame);
    isFrameDue = true;
  }

  function drawFrame() {
    isFrameDue = false;
    send();
  }

  const listeners = [listenToFields, listenToTargets, listenToHistory, listenToStorage, listenToFiles, listenToSocket];
  for (const listen of listeners) listen(send);
  listenToPointer(send, sendSoon);
  listenToKeys(send, () => isWaiting || cover.hasFailed());
  watchScreen(requestFrame);
  // A hidden page gets no frames, so the game is told at once. On its return the date may have changed.
  watchVisibility(() => send());
  readLayout(requestFrame);
  checkKeeping(requestFrame);
  send();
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
