// One game's wasm, behind three calls. src/platform/page.rs is the other side.

import { utcOffset } from "./screen.js";
import { play } from "./speaker.js";
import { loadItem, storeItem } from "./storage.js";
import { addFont, drawText, textWidth } from "./text.js";

/**
 * @typedef {object} Game
 * @property {(visit: Visit) => void} visit Goes to a screen. It comes before the first update.
 * @property {(input: Input) => Reply} update Runs the interface, and draws nothing.
 * @property {(width: number, height: number) => void} draw Draws the scene of the last update, on a
 *   canvas of so many pixels.
 */

/**
 * Several games may be started. They take turns on the canvas, in any order.
 * @param {WebAssembly.Module} module
 * @returns {Promise<Game>}
 */
export async function startGame(module) {
  let message = new Uint8Array();
  let reply = "";
  let vertexArray = 0;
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
    play: (at, count, rate) => {
      // A browser can take over 50 ms to open its speaker, which must not hold up the game's answer.
      const samples = new Float32Array(wasm.memory.buffer, at, count).slice();
      queueMicrotask(() => play(samples, rate));
    },
    /** @type {(isOfTab: number, name: number, nameLength: number) => number} */
    load_item(isOfTab, name, nameLength) {
      const item = loadItem(isOfTab !== 0, text(name, nameLength));
      message = new TextEncoder().encode(item.text);
      return item.outcome;
    },
    /** @type {(isOfTab: number, name: number, nameLength: number, at: number, length: number) => number} */
    store_item: (isOfTab, name, nameLength, at, length) =>
      storeItem(isOfTab !== 0, text(name, nameLength), text(at, length)),
  };
  const fonts = {
    /** @type {(at: number, length: number) => void} */
    add_font: (at, length) => addFont(memory(at, length).slice()),
    /** @type {(at: number, length: number, bold: number) => number} */
    text_width: (at, length, bold) => textWidth(text(at, length), bold !== 0),
    /** @type {(...values: number[]) => void} */
    draw_text(at, length, bold, size, rgb, x, y, into, width, height) {
      const pixels = drawText(text(at, length), { bold: bold !== 0, size, rgb, x, y, width, height });
      memory(into, pixels.length).set(pixels);
    },
  };
  const env = {
    ...importObject.env,
    // The page listens, sets the pace and sizes the canvas itself. The build cuts these two from gl.js.
    run_animation_loop() {},
    setup_canvas_size() {},
    /** @param {number} id */
    glBindVertexArray(id) {
      vertexArray = id;
      importObject.env.glBindVertexArray(id);
    },
  };
  const { exports } = await WebAssembly.instantiate(module, { env, page, fonts });
  const wasm = /** @type {GameExports} */ (/** @type {unknown} */ (exports));
  // gl.js knows one game at a time.
  const takeTurn = () => Object.assign(window, { wasm_exports: wasm, wasm_memory: wasm.memory });

  takeTurn();
  /** @type {Edition} */
  const { site, server, pack } = JSON.parse(document.querySelector("#edition")?.textContent ?? "{}");
  prepare({
    locale: navigator.language,
    site: site ?? location.origin + location.pathname,
    server: server ?? new URL(".", location.href).href,
    pack,
    utc_offset: utcOffset(),
  });
  wasm.main();
  return {
    visit(visit) {
      takeTurn();
      prepare(visit);
      wasm.visit();
    },
    update(input) {
      takeTurn();
      prepare(input);
      wasm.update();
      return JSON.parse(reply);
    },
    draw(width, height) {
      takeTurn();
      // miniquad binds its vertex array only once. All else that it assumes, each frame sets anew.
      importObject.env.glBindVertexArray(vertexArray);
      wasm.resize(width, height);
      wasm.frame();
    },
  };
}

/**
 * A user's text, fit for the game: with no half characters, and cut so that a huge paste takes no
 * memory. What is left of one is still too long for a link, so it is refused and not read in part.
 * @param {string} text
 * @returns {string}
 */
export function sendable(text) {
  return wellFormed(text.slice(0, 10_000));
}

/**
 * Replaces each half of a character, which the game could not read as JSON.
 * @param {string} text
 * @returns {string}
 */
export function wellFormed(text) {
  return new TextDecoder().decode(new TextEncoder().encode(text));
}
