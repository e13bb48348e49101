// What each of the page's programs is given: messages and fonts. src/platform/messages.rs is the other side.

import { fontFile } from "./fonts.js";
import { drawText, textWidth } from "./text.js";

/**
 * @typedef {object} Wire
 * @property {(at: number, length: number) => string} text Reads the program's memory.
 * @property {(text: string) => void} prepare Sets the message that the program reads next.
 * @property {() => string} reply Returns the program's last reply.
 * @property {{page: WebAssembly.ModuleImports, fonts: WebAssembly.ModuleImports}} imports
 */

/**
 * @param {() => WebAssembly.Memory} memoryOf The program does not exist yet.
 * @returns {Wire}
 */
export function makeWire(memoryOf) {
  let message = new Uint8Array();
  let reply = "";
  const givenFonts = new Set();
  /** @type {(at: number, length: number) => Uint8Array} */
  const memory = (at, length) => new Uint8Array(memoryOf().buffer, at, length);
  /** @type {Wire["text"]} */
  const text = (at, length) => new TextDecoder().decode(memory(at, length));

  const page = {
    message_length: () => message.length,
    /** @param {number} at */
    copy_message: (at) => memory(at, message.length).set(message),
    /** @type {(at: number, length: number) => void} */
    reply: (at, length) => {
      reply = text(at, length);
    },
    /** @type {(isBold: number) => boolean} */
    load_font(isBold) {
      const file = fontFile(isBold !== 0);
      if (!file || givenFonts.has(file)) return false;
      givenFonts.add(file);
      message = new Uint8Array(file);
      return true;
    },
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
  return {
    text,
    prepare(next) {
      message = new TextEncoder().encode(next);
    },
    reply: () => reply,
    imports: { page, fonts },
  };
}
