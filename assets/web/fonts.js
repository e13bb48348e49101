// The game's own fonts. No game waits for them: until it takes them, it draws with the system's.

import { addFont } from "./text.js";

const ADDRESSES = ["./regular.otf", "./bold.otf"];

/**
 * Both fonts, from when they have come until they are adopted.
 * @type {{files: ArrayBuffer[], regular: FontFace} | null}
 */
let waiting = null;
/** @type {ArrayBuffer[]} */
let adopted = [];

/** @returns {Promise<void>} It is fulfilled when they have come or failed. */
export async function fetchFonts() {
  try {
    const files = await Promise.all(ADDRESSES.map(async (address) => (await fetch(address)).arrayBuffer()));
    // The browser refuses what is no font, such as a host's page for a missing file.
    const [regular] = await Promise.all(files.map((file) => new FontFace("HexChase", file).load()));
    waiting = { files, regular };
  } catch (fault) {
    console.info("The game keeps to the system's fonts:", fault);
  }
}

/**
 * Lets the games have the fonts, if they have come. That moves the buttons, so call it only as a
 * screen opens, and never while the player may be aiming at one.
 * @returns {boolean} Whether the fonts have changed.
 */
export function adoptFonts() {
  if (waiting === null) return false;
  addFont(waiting.regular);
  adopted = waiting.files;
  waiting = null;
  return true;
}

/**
 * @param {boolean} isBold
 * @returns {ArrayBuffer | undefined} The font, once it is adopted.
 */
export function fontFile(isBold) {
  return adopted[Number(isBold)];
}
