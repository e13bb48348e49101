// The mouse, its wheel, fingers, keys and pastes, as the game's events.

import { isField } from "./field.js";
import { sendable } from "./game.js";
import { canvas } from "./screen.js";

/** @type {Record<string, Key | undefined>} */
const KEYS = {
  Tab: "Tab",
  Enter: "Enter",
  Escape: "Escape",
  ArrowUp: "Up",
  ArrowDown: "Down",
  PageUp: "PageUp",
  PageDown: "PageDown",
};

/**
 * These are a text field's own, while it has the keyboard.
 * @type {Record<string, Key | undefined>}
 */
const EDITING_KEYS = {
  " ": "Space",
  Backspace: "Backspace",
  Delete: "Delete",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  Home: "Home",
  End: "End",
};

/** The points in a line, for a wheel that counts in lines. */
const LINE = 20;

/** @param {Send} send */
export function listenToPointer(send) {
  /** @type {(event: PointerEvent) => Point} */
  const at = (event) => ({ x: event.offsetX, y: event.offsetY });

  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    send(event.pointerType === "mouse" ? { PointerDown: at(event) } : { FingerDown: at(event) });
    // In a frame of another page, this is how the keys come to the game.
    if (!isField(document.activeElement)) canvas.focus();
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.isPrimary) send({ PointerMoved: at(event) });
  });
  canvas.addEventListener("pointerup", (event) => {
    if (event.isPrimary) send({ PointerUp: at(event) });
  });
  // This also follows a touch that the system cancels.
  canvas.addEventListener("pointerleave", () => send("PointerLost"));
  addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) send("PointerLost");
  });

  addEventListener("wheel", ({ ctrlKey, deltaMode, deltaY }) => {
    // With Ctrl, or as a pinch on a touchpad, the wheel zooms.
    if (!ctrlKey) send({ Wheel: deltaY * [1, LINE, innerHeight][deltaMode] });
  });

  // The game decides where the focus goes. And after a tap the browser would make up a click,
  // which lands on a text field if the tap has just put that under the finger.
  for (const type of ["mousedown", "touchend", "contextmenu"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault());
  }
}

/**
 * @param {Send} send
 * @param {() => boolean} isCovered While it is, the keys are for the cover's buttons.
 */
export function listenToKeys(send, isCovered) {
  addEventListener("keydown", (event) => {
    const events = isCovered() ? null : keyEvents(event);
    if (!events) return;
    if (event.key === "Tab" && !isField(event.target)) canvas.focus();
    const frame = send(...events);
    if (event.key !== "Tab" || frame?.has_focus) event.preventDefault();
  });
  addEventListener("paste", (event) => {
    if (isField(event.target)) return;
    event.preventDefault();
    send({ Text: sendable(event.clipboardData?.getData("text") ?? "") });
  });
}

/**
 * @param {KeyboardEvent} event
 * @returns {GameEvent[] | null} Null for a key that is the browser's or a text field's.
 */
function keyEvents(event) {
  const isEditing = isField(event.target);
  // Safari ends a composition before the Enter that ended it, and marks that key with 229.
  const isComposing = event.isComposing || (isEditing && event.keyCode === 229);
  if (event.altKey || isComposing) return null;
  /** @type {(key: Key) => GameEvent} */
  const press = (key) => (event.repeat ? { KeyRepeat: key } : { Key: key });
  // A keyboard without Latin letters has them by their place.
  const isLatin = /^[ -~]$/.test(event.key);
  const match = isLatin ? /^([a-z])$/i.exec(event.key) : /^Key([A-Z])$/.exec(event.code);
  const letter = match?.[1].toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    return letter === "z" && !event.shiftKey && !isEditing ? [press("Undo")] : null;
  }

  if (isEditing && !KEYS[event.key]) return null;
  const isBackTab = event.key === "Tab" && event.shiftKey;
  const key = isBackTab ? "BackTab" : (KEYS[event.key] ?? EDITING_KEYS[event.key]);
  // A screen reader has put the focus on one of its buttons.
  if (event.target instanceof HTMLButtonElement && (key === "Enter" || key === "Space")) return null;
  if (key) return [press(key)];

  const events = letter ? [press({ Letter: letter })] : [];
  if ([...event.key].length === 1) events.push({ Text: sendable(event.key) });
  return events.length > 0 ? events : null;
}
