// One game's wasm, behind two calls. src/platform/page.rs is the other side.

import { fontFile } from "./fonts.js";
import { fitCanvas, utcOffset } from "./screen.js";
import { play } from "./speaker.js";
import { loadItem, storeItem } from "./storage.js";
import { drawText, textWidth } from "./text.js";

/**
 * @typedef {object} Game
 * @property {(visit: Visit) => void} visit Makes the next turn begin at a screen. The first turn needs that.
 * @property {(input: Input) => Frame} turn Runs macroquad's loop once: the game takes the input, and draws.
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
  /** @type {Visit | null} */
  let nextVisit = null;
  const givenFonts = new Set();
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
    play_sound: (at, count, rate) => {
      // A browser can take over 50 ms to open its speaker, which must not hold up the game's answer.
      const samples = new Float32Array(wasm.memory.buffer, at, count).slice();
      queueMicrotask(() => play(samples, rate));
    },
    /** @type {(isBold: number) => boolean} */
    load_font(isBold) {
      const file = fontFile(isBold !== 0);
      if (!file || givenFonts.has(file)) return false;
      givenFonts.add(file);
      message = new Uint8Array(file);
      return true;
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
    // The page listens, sets the pace and sizes the canvas itself.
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
  const makeCurrent = () => Object.assign(window, { wasm_exports: wasm, wasm_memory: wasm.memory });

  makeCurrent();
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
      nextVisit = visit;
    },
    turn(input) {
      makeCurrent();
      prepare({ visit: nextVisit, input });
      nextVisit = null;
      // miniquad binds its vertex array only once. All else that it assumes, each frame sets anew.
      importObject.env.glBindVertexArray(vertexArray);
      wasm.resize(...fitCanvas());
      wasm.frame();
      return JSON.parse(reply);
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
