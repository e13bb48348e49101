// The two games as one. Each is a wasm of its own, and hands over when the other's screen comes up.

import { compile } from "./downloads.js";
import { sendable, startGame } from "./game.js";
import { keptBookmark } from "./history.js";
import { obey } from "./socket.js";

/**
 * @typedef {object} Games
 * @property {(input: Input) => Reply} update Its frame has a handover only while the other game is missing.
 * @property {(width: number, height: number) => void} draw Takes the canvas's size in pixels.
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

  /** @type {Games["update"]} */
  function update(input) {
    const reply = game.update(input);
    const { query, bookmark, handover, socket } = reply.frame;
    // Here, as a game that hands over closes its socket in a frame that is never shown.
    socket.forEach(obey);
    files = handover ? [...files, ...input.events.filter((event) => typeof event === "object" && "File" in event)] : [];
    const next = handover && started.get(handover.game);
    if (next) {
      saveWhileResting(game, input, reply.frame.wake);
      game = next;
      game.visit({ query: query ?? sendable(location.search), bookmark, handover });
      // It has not heard of what was saved while it rested.
      return update({ ...input, events: ["Stored", ...files.splice(0)] });
    }
    isWaiting = handover !== null;
    if (!isWaiting) lastShown = bookmark;
    return reply;
  }

  /**
   * A game that has handed over asks to be woken only while it has something that it could not save.
   * @param {import("./game.js").Game} resting
   * @param {Input} input
   * @param {number | null} wake
   */
  function saveWhileResting(resting, input, wake) {
    if (wake === null) return;
    setTimeout(() => {
      const later = { ...input, now: performance.now() / 1000, events: [] };
      if (resting !== game) saveWhileResting(resting, later, resting.update(later).frame.wake);
    }, 1000 * (wake - input.now));
  }

  /** @type {Games["fetchOther"]} */
  async function fetchOther(name, send) {
    const back = lastShown;
    cover.wait(back === null ? null : () => send({ Went: back }));
    const other = await start(name);
    if (typeof other !== "string") send();
    else if (isWaiting) cover.giveUp(() => fetchOther(name, send));
  }

  return { update, fetchOther, draw: (width, height) => game.draw(width, height) };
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
  const module = await compile(name);
  if (typeof module === "string") return /** @type {Notice} */ (module);
  // A player who went back and came again has asked twice.
  const fresh = await startGame(module);
  const game = started.get(name) ?? fresh;
  started.set(name, game);
  return game;
}
