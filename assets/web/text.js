// Lines in the system's fonts, on a 2D canvas. src/platform/canvas_text.rs is the other side.

/** Every line is laid out at this size and then scaled, so that its width is in proportion. */
const SIZE = 64;

// The browser's own fallback comes after the game's fonts. So the usual Chinese fonts are named
// before them, or one name could mix two designs.
const families = [
  "system-ui",
  "sans-serif",
  '"Noto Sans CJK SC"',
  '"Source Han Sans SC"',
  '"PingFang SC"',
  '"Microsoft YaHei"',
  '"WenQuanYi Micro Hei"',
];

/** An emoji that nothing follows to join it or to choose its style. */
const BARE_EMOJI = /(?!\p{Emoji_Component})\p{Emoji_Presentation}(?!\p{Emoji_Modifier}|\p{Grapheme_Extend}|\u200d)/gu;

/** @type {CanvasRenderingContext2D | null} */
let context = null;

/**
 * Adds the game's own font, for a system that has no Chinese.
 * @param {FontFace} face
 */
export function addFont(face) {
  families.push(face.family);
  document.fonts.add(face);
}

/**
 * @param {string} text
 * @param {boolean} bold
 * @returns {number} Its width at a size of 1.
 */
export function textWidth(text, bold) {
  return clearCanvas(1, 1, bold).measureText(inColor(text)).width / SIZE;
}

/**
 * @param {string} text
 * @param {{bold: boolean, size: number, rgb: number, x: number, y: number, width: number, height: number}} line
 *   Its baseline starts at `x` and `y`, in a picture of that width and height.
 * @returns {Uint8ClampedArray} The picture as RGBA, not multiplied by the opacity.
 */
export function drawText(text, { bold, size, rgb, x, y, width, height }) {
  const pen = clearCanvas(width, height, bold);
  pen.setTransform(size / SIZE, 0, 0, size / SIZE, x, y);
  pen.fillStyle = `#${rgb.toString(16).padStart(6, "0")}`;
  pen.fillText(inColor(text), 0, 0);
  return pen.getImageData(0, 0, width, height).data;
}

/**
 * A plain font can have some emoji too, so this asks for each in colour.
 * @param {string} text
 * @returns {string}
 */
function inColor(text) {
  return text.replace(BARE_EMOJI, "$&\ufe0f");
}

/** @type {(width: number, height: number, bold: boolean) => CanvasRenderingContext2D} */
function clearCanvas(width, height, bold) {
  context ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser gives no 2D canvas.");
  Object.assign(context.canvas, { width, height });
  context.font = `${bold ? "bold " : ""}${SIZE}px ${families.join()}`;
  // Otherwise each glyph is moved onto a whole pixel, and the spacing is uneven.
  context.textRendering = "geometricPrecision";
  return context;
}
