// Copies a shared text.

import { canvas, focus } from "./screen.js";

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether it is on the clipboard.
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}

/**
 * The older way, which also works on plain http and in another page's frame.
 * @param {string} text
 * @returns {boolean}
 */
function copyBySelection(text) {
  // Being read-only, it raises no keyboard.
  const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  area.style.cssText = "position: fixed; top: 0; opacity: 0";
  document.body.append(area);
  area.select();
  const worked = document.execCommand("copy");
  area.remove();
  focus(canvas);
  return worked;
}
