// A real <input> over the game's text field. Nothing else raises a phone's keyboard, offers its
// paste menu, or takes text from an input method.

import { sendable } from "./game.js";
import { canvas, place } from "./screen.js";

export const field = /** @type {HTMLInputElement} */ (document.querySelector("#seed"));

/** @param {Send} send */
export function listenToField(send) {
  field.addEventListener("input", () => send({ FieldContent: sendable(field.value) }));
  field.addEventListener("focus", () => send({ FieldFocus: true }));
  // The field also blurs with the whole window, but then it stays the active element.
  field.addEventListener("blur", () => send({ FieldFocus: document.activeElement === field }));
}

/** @param {Field | null} wanted */
export function showField(wanted) {
  if (!wanted?.focused && document.activeElement === field) canvas.focus();
  field.hidden = !wanted;
  if (!wanted) return;

  place(field, wanted.area);
  field.style.fontSize = `${Math.max(wanted.area.h * (17 / 44), 16)}px`;
  field.inputMode = wanted.numeric ? "numeric" : "text";
  field.setAttribute("aria-label", wanted.label);
  // Setting the value moves the caret and ends a composition, even when it is the same.
  if (field.value !== wanted.content) field.value = wanted.content;
  if (wanted.focused && document.activeElement !== field) field.focus();
}
