// The wasm, behind three calls. src/platform/page.rs is the other side.

import { play } from "./speaker.js";

/** Other pages of the same host share the storage. */
export const STORAGE_PREFIX = "hex-chase/";
const [ABSENT, FOUND, REFUSED] = [0, 1, 2];

/**
 * @typedef {object} Game
 * @property {(input: Input) => Reply} update Runs the interface, and draws nothing.
 * @property {(width: number, height: number) => void} resize Takes the canvas's size in pixels.
 * @property {() => void} draw Draws the scene of the last update.
 */

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<Game>}
 */
export async function startGame(module) {
  let message = new Uint8Array();
  let reply = "";
  /** @type {(at: number, length: number) => Uint8Array} */
  const memory = (at, length) => new Uint8Array(wasm.memory.buffer, at, length);
  /** @type {(at: number, length: number) => string} */
  const text = (at, length) => new TextDecoder().decode(memory(at, length));
  /** @type {(value: object) => void} */
  const prepare = (value) => {
    message = new TextEncoder().encode(JSON.stringify(value));
  };

  const page = {
    message_length: () => message.length,
    /** @param {number} at */
    copy_message: (at) => memory(at, message.length).set(message),
    /** @type {(at: number, length: number) => void} */
    reply: (at, length) => {
      reply = text(at, length);
    },
    /** @type {(at: number, count: number, rate: number) => void} */
    play: (at, count, rate) => play(new Float32Array(wasm.memory.buffer, at, count), rate),
    /** @type {(name: number, nameLength: number) => number} */
    load_item(name, nameLength) {
      try {
        const item = localStorage.getItem(STORAGE_PREFIX + text(name, nameLength));
        message = new TextEncoder().encode(item ?? "");
        return item === null ? ABSENT : FOUND;
      } catch {
        return REFUSED;
      }
    },
    /** @type {(name: number, nameLength: number, at: number, length: number) => boolean} */
    store_item(name, nameLength, at, length) {
      try {
        localStorage.setItem(STORAGE_PREFIX + text(name, nameLength), text(at, length));
        return true;
      } catch {
        return false;
      }
    },
  };
  const env = {
    ...importObject.env,
    // The page listens and sets the pace itself.
    run_animation_loop() {},
    // macroquad releases the pointer in every frame, though the game never locks it.
    sapp_set_cursor_grab() {},
  };
  const { exports } = await WebAssembly.instantiate(module, { env, page });
  const wasm = /** @type {GameExports} */ (/** @type {unknown} */ (exports));
  window.wasm_exports = wasm;
  window.wasm_memory = wasm.memory;

  prepare({
    locale: navigator.language,
    site: location.origin + location.pathname,
    query: sendable(location.search),
    bookmark: typeof history.state === "string" ? sendable(history.state) : null,
  });
  wasm.main();
  return {
    update(input) {
      prepare(input);
      wasm.update();
      return JSON.parse(reply);
    },
    resize: wasm.resize,
    draw: wasm.frame,
  };
}

/**
 * A user's text, fit for the game: with no half characters, and cut so that a huge paste takes no
 * memory. What is left of one is still too long for a link, so it is refused and not read in part.
 * @param {string} text
 * @returns {string}
 */
export function sendable(text) {
  return new TextDecoder().decode(new TextEncoder().encode(text.slice(0, 10_000)));
}
