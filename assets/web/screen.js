// The canvas, and what the game needs to know of the device.

import { keeping } from "./keeping.js";
import { keyCaps } from "./keycaps.js";

export const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("#glcanvas"));
const safeArea = /** @type {HTMLElement} */ (document.querySelector("#safe-area"));

const USUAL_FONT_SIZE = 16;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const touchScreen = matchMedia("(pointer: coarse)");
/** A page that is being left may not count as hidden yet. */
let isLeft = false;

/** @returns {Surroundings} */
export function surroundings() {
  const { width, height } = canvas.getBoundingClientRect();
  const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(safeArea);
  const [top, right, bottom, left] = [paddingTop, paddingRight, paddingBottom, paddingLeft].map(
    (length) => parseFloat(length) || 0,
  );
  return {
    width: Math.max(width, 1),
    height: Math.max(height, 1),
    host: {
      margins: { top, right, bottom, left },
      reduced_motion: reducedMotion.matches,
      touch_screen: touchScreen.matches,
      own_editor: true,
      tab_leaves: true,
      silent: false,
      larger_text: largerText(),
      utc_offset: utcOffset(),
      hidden: document.hidden || isLeft,
      key_caps: keyCaps(),
      keeping: keeping(),
    },
  };
}

/** @returns {number} The seconds by which the player's clocks are ahead of UTC. */
export function utcOffset() {
  return Math.round(-60 * new Date().getTimezoneOffset());
}

/** @returns {number} How many percent the browser's default font is larger than usual, up to 50. */
function largerText() {
  const size = parseFloat(getComputedStyle(document.documentElement).fontSize) || USUAL_FONT_SIZE;
  return Math.min(Math.max(Math.round(100 * (size / USUAL_FONT_SIZE - 1)), 0), 50);
}

/**
 * Gives the canvas a pixel for each of the device's. That wipes it, so draw straight after.
 * @returns {[number, number]} Its width and height.
 */
export function fitCanvas() {
  const area = canvas.getBoundingClientRect();
  const [width, height] = [area.width, area.height].map((side) =>
    Math.max(Math.round(side * devicePixelRatio), 1),
  );
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
  }
  return [width, height];
}

/** @param {() => void} changed Called when anything above may have changed. */
export function watchScreen(changed) {
  // The safe area's content shrinks with the window, and with each margin.
  new ResizeObserver(changed).observe(safeArea);
  // A phone that is turned right over swaps its margins and keeps its size.
  addEventListener("orientationchange", () => setTimeout(changed, 300));
  reducedMotion.addEventListener("change", changed);
  touchScreen.addEventListener("change", changed);
  const watchScale = () => {
    const scale = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    scale.addEventListener("change", () => (changed(), watchScale()), { once: true });
  };
  watchScale();
}

/** @param {() => void} changed Called when the page goes out of sight, or comes back. */
export function watchVisibility(changed) {
  document.addEventListener("visibilitychange", changed);
  for (const type of ["pagehide", "pageshow"]) {
    addEventListener(type, () => {
      isLeft = type === "pagehide";
      changed();
    });
  }
}

/**
 * Gives an element the keyboard. In a frame, a plain `focus()` can scroll the page around it.
 * @param {HTMLElement} element
 */
export function focus(element) {
  // Android's browsers scroll all the same, so nothing is focused twice.
  if (element !== document.activeElement || !document.hasFocus()) element.focus({ preventScroll: true });
}

/**
 * Lays an element over a part of the canvas.
 * @param {HTMLElement} element
 * @param {Rect} area
 */
export function place(element, { x, y, w, h }) {
  // A browser rounds down, and would turn 23.99999 into 23.98.
  const [left, top, width, height] = [x, y, w, h].map((length) => `${length.toFixed(2)}px`);
  Object.assign(element.style, { left, top, width, height });
}
