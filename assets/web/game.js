// One game's wasm, behind two calls. src/platform/page.rs is the other side.

import { fitCanvas, utcOffset } from "./screen.js";
import { play } from "./speaker.js";
import { loadItem, storeItem } from "./storage.js";
import { makeWire } from "./wire.js";

/**
 * @typedef {object} Game
 * @property {(visit: Visit) => void} visit Makes the next turn begin at a screen. The first turn needs that.
 * @property {(input: Input) => Frame} turn Runs macroquad's loop once: the game takes the input, and draws.
 */

/**
 * Does one of a teacher's jobs, once their program has started.
 * @type {((request: string) => string) | null}
 */
let runJob = null;

/**
 * @param {WebAssembly.Module} module src/platform/jobs.rs is the other side.
 * @returns {Promise<void>}
 */
export async function startJobs(module) {
  const wire = makeWire(() => wasm.memory);
  // It draws nothing, but miniquad leaves some of its imports in every program.
  const { exports } = await WebAssembly.instantiate(module, { ...wire.imports, env: importObject.env });
  const wasm = /** @type {JobExports} */ (/** @type {unknown} */ (exports));
  runJob = (request) => {
    wire.prepare(request);
    wasm.serve_job();
    return wire.reply();
  };
}

/**
 * Several games may be started. They take turns on the canvas, in any order.
 * @param {WebAssembly.Module} module
 * @returns {Promise<Game>}
 */
export async function startGame(module) {
  let vertexArray = 0;
  /** @type {Visit | null} */
  let nextVisit = null;
  const wire = makeWire(() => wasm.memory);
  const { text } = wire;
  /** @type {(value: object) => void} */
  const prepare = (value) => wire.prepare(JSON.stringify(value));

  const page = {
    ...wire.imports.page,
    /** @type {(at: number, count: number, rate: number) => void} */
    play_sound: (at, count, rate) => {
      // A browser can take over 50 ms to open its speaker, which must not hold up the game's answer.
      const samples = new Float32Array(wasm.memory.buffer, at, count).slice();
      queueMicrotask(() => play(samples, rate));
    },
    /** @type {(isOfTab: number, name: number, nameLength: number) => number} */
    load_item(isOfTab, name, nameLength) {
      const item = loadItem(isOfTab !== 0, text(name, nameLength));
      wire.prepare(item.text);
      return item.outcome;
    },
    /** @type {(isOfTab: number, name: number, nameLength: number, at: number, length: number) => number} */
    store_item: (isOfTab, name, nameLength, at, length) =>
      storeItem(isOfTab !== 0, text(name, nameLength), text(at, length)),
    can_run_jobs: () => runJob !== null,
    /** @type {(at: number, length: number) => void} */
    run_job: (at, length) => wire.prepare(runJob?.(text(at, length)) ?? ""),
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
  const { exports } = await WebAssembly.instantiate(module, { ...wire.imports, env, page });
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
      return JSON.parse(wire.reply());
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
