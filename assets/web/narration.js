// The screen for a screen reader: a live status, the map as a list, and unseen buttons.

import { place } from "./screen.js";

const [status, map, targets] = ["#status", "#map", "#targets"].map(
  (selector) => /** @type {HTMLElement} */ (document.querySelector(selector)),
);

/**
 * Only a screen reader can press these buttons. The pointer passes through to the canvas.
 * @param {Send} send
 */
export function listenToTargets(send) {
  targets.addEventListener("click", ({ target }) => {
    const area = /** @type {HTMLElement} */ (target).getBoundingClientRect();
    const at = { x: area.x + area.width / 2, y: area.y + area.height / 2 };
    send({ PointerDown: at }, { PointerUp: at }, "PointerLost");
  });
}

/** @param {Narration} narration */
export function narrate(narration) {
  if (document.documentElement.lang !== narration.language) {
    document.documentElement.lang = narration.language;
  }
  // The cover's words, which are in no element.
  if (status.childElementCount === 0) status.textContent = "";
  fill(status, "span", narration.status.map((sentence) => sentence && `${sentence} `));
  fill(map, "li", narration.map);
  const buttons = fill(targets, "button", narration.targets.map(([name]) => name));
  buttons.forEach((button, index) => place(button, narration.targets[index][1]));
}

/**
 * Gives a parent a child for each text. Those that are right already are left alone, so that only
 * the news is read out, and the reader keeps its place.
 * @param {HTMLElement} parent
 * @param {string} tag
 * @param {string[]} texts
 * @returns {HTMLElement[]} The children.
 */
function fill(parent, tag, texts) {
  while (parent.childElementCount > texts.length) parent.lastElementChild?.remove();
  return texts.map((text, index) => {
    const child = parent.children[index] ?? parent.appendChild(document.createElement(tag));
    if (child.textContent !== text) child.textContent = text;
    return /** @type {HTMLElement} */ (child);
  });
}
