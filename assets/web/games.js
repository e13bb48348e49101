// The two games as one. Each is a wasm of its own, and hands over when the other's screen comes up.
// A teacher's screens are in the wasm of Planes, and also need the one that does their jobs.

import { compile } from "./downloads.js";
import { sendable, startGame, startJobs } from "./game.js";
import { keptBookmark } from "./history.js";
import { obey } from "./socket.js";

/**
 * @typedef {object} Games
 * @property {(input: Input) => Frame} turn Its frame has a handover only while the other game is missing.
 * @property {(name: GameName, send: Send) => Promise<void>} fetchOther Gets the missing game, under the cover.
 */

/** @type {Map<GameName, import("./game.js").Game>} */
const started = new Map();

/**
 * Starts the game that the address names.
 * @returns {Promise<Games | Notice>} A notice if that cannot be had.
 */
export async function openGames() {
  const first = await start(gameOfAddress());
  if (typeof first === "string") return first;
  first.visit({ query: sendable(location.search), bookmark: keptBookmark(), handover: null });

  let [game, isWaiting] = [first, false];
  /**
   * The last screen that could be shown.
   * @type {string | null}
   */
  let lastShown = null;
  /**
   * Only one game can import. A file that is dropped on the other waits for it.
   * @type {GameEvent[]}
   */
  let files = [];
  /**
   * A game that has handed over asks for turns only while it has something that it could not save.
   * @type {{game: import("./game.js").Game, wake: number | null} | null}
   */
  let resting = null;

  /** @type {Games["turn"]} */
  function turn(input) {
    // This comes first, so that the game in play draws over it.
    if (resting && resting.wake !== null && (resting.wake <= input.now || input.host.hidden)) {
      resting.wake = resting.game.turn({ ...input, events: [] }).wake;
    }
    const frame = game.turn(input);
    const { query, bookmark, handover, socket } = frame;
    // Here, as a game that hands over closes its socket in a frame that is never shown.
    socket.forEach(obey);
    files = handover ? [...files, ...input.events.filter((event) => typeof event === "object" && "File" in event)] : [];
    const next = handover && started.get(handover.game);
    if (next) {
      // A game that has only waited for the jobs has had its files, and goes on.
      if (next === game) files = [];
      else resting = { game, wake: frame.wake };
      game = next;
      game.visit({ query: query ?? sendable(location.search), bookmark, handover });
      // It has not heard of what was saved while it rested.
      return turn({ ...input, events: ["Stored", ...files.splice(0)] });
    }
    isWaiting = handover !== null;
    if (!isWaiting) lastShown = bookmark;
    const wake = Math.min(frame.wake ?? Infinity, resting?.wake ?? Infinity);
    return { ...frame, wake: wake < Infinity ? wake : null };
  }

  /** @type {Games["fetchOther"]} */
  async function fetchOther(name, send) {
    const back = lastShown;
    cover.wait(back === null ? null : () => send({ Went: back }));
    const other = await start(name);
    if (typeof other !== "string") send();
    else if (isWaiting) cover.giveUp(() => fetchOther(name, send));
  }

  return { turn, fetchOther };
}

/**
 * A wrong guess costs only time, as that game then hands over.
 * @returns {GameName}
 */
function gameOfAddress() {
  /** @type {(text: string) => string} */
  const plain = (text) => text.trim().toLowerCase();
  // A link that was copied out of HTML has `&amp;` between its parameters.
  const isPlanes = [...new URLSearchParams(location.search)].some(
    ([key, value]) => plain(key.replace(/^(amp;)+/, "")) === "game" && plain(value) === "planes",
  );
  return isPlanes ? "planes" : "chase";
}

/**
 * @param {GameName} name
 * @returns {Promise<import("./game.js").Game | Notice>}
 */
async function start(name) {
  const holder = name === "class" ? (started.get("planes") ?? (await start("planes"))) : null;
  if (typeof holder === "string") return holder;
  const module = await compile(name);
  if (typeof module === "string") return /** @type {Notice} */ (module);
  if (holder) await startJobs(module);
  // A player who went back and came again has asked twice.
  const fresh = holder ?? (await startGame(module));
  const game = started.get(name) ?? fresh;
  started.set(name, game);
  return game;
}
