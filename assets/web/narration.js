// The screen for a screen reader: a live status, the map as a list, and unseen buttons.

import { canvas, place } from "./screen.js";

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
  offer(narration.targets);
}

/**
 * A button lasts as long as its name, so that the one a reader rests on never changes its meaning.
 * @param {Narration["targets"]} wanted
 */
function offer(wanted) {
  const names = new Set(wanted.map(([name]) => name));
  const offered = new Map([...targets.querySelectorAll("button")].map((old) => [old.textContent, old]));
  for (const [name, button] of offered) {
    if (names.has(name)) continue;
    if (button === document.activeElement) canvas.focus();
    button.remove();
  }
  wanted.forEach(([name, area], index) => {
    const button =
      offered.get(name) ?? Object.assign(document.createElement("button"), { textContent: name, tabIndex: -1 });
    if (button !== targets.children[index]) targets.insertBefore(button, targets.children[index] ?? null);
    place(button, area);
  });
}

/**
 * Gives a parent a child for each text. Those that are right already are left alone, so that only
 * the news is read out.
 * @param {HTMLElement} parent
 * @param {string} tag
 * @param {string[]} texts
 */
function fill(parent, tag, texts) {
  while (parent.childElementCount > texts.length) parent.lastElementChild?.remove();
  texts.forEach((text, index) => {
    const child = parent.children[index] ?? parent.appendChild(document.createElement(tag));
    if (child.textContent !== text) child.textContent = text;
  });
}
