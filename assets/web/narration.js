// The screen for a screen reader: a live status, the map as a list, and unseen buttons.

import { timeOf } from "./input.js";
import { canvas, focus, place } from "./screen.js";

const [status, map, targets] = ["#status", "#map", "#targets"].map(
  (selector) => /** @type {HTMLElement} */ (document.querySelector(selector)),
);

/**
 * Only a screen reader can press these buttons. The pointer passes through to the canvas.
 * @param {Send} send
 */
export function listenToTargets(send) {
  targets.addEventListener("click", (event) => {
    const index = [...targets.children].findIndex((button) => button === event.target);
    if (index >= 0) send(timeOf(event), { Activate: index });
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
  const unclaimed = new Set(targets.querySelectorAll("button"));
  const buttons = wanted.map(([name]) => {
    for (const old of unclaimed) if (old.textContent === name && unclaimed.delete(old)) return old;
    return Object.assign(document.createElement("button"), { textContent: name, tabIndex: -1 });
  });
  for (const button of unclaimed) {
    if (button === document.activeElement) focus(canvas);
    button.remove();
  }
  buttons.forEach((button, index) => {
    if (button !== targets.children[index]) targets.insertBefore(button, targets.children[index] ?? null);
    place(button, wanted[index][1]);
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
