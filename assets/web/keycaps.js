// What the player's keys are called, by their places on a US keyboard.

const US = "abcdefghijklmnopqrstuvwxyz";
/** Keys of other scripts keep their US names, which such keyboards print on them too. */
const NAME = /^[!-~\p{Script=Latin}]$/u;

/** No name is here twice. */
const caps = [...US];

/** @returns {string[] | null} Null while they are those of a US keyboard. */
export function keyCaps() {
  return caps.join("") === US ? null : [...caps];
}

/**
 * @param {string} code
 * @returns {string | null} The letter that a US keyboard has at this key, if any.
 */
export function letterAt(code) {
  return /^Key([A-Z])$/.exec(code)?.[1].toLowerCase() ?? null;
}

/**
 * Only Chromium tells the layout, and not on plain http or in another site's frame.
 * @param {() => void} changed
 * @returns {Promise<void>}
 */
export async function readLayout(changed) {
  const layout = await navigator.keyboard?.getLayoutMap?.().catch(() => null);
  layout?.forEach((typed, code) => learn(code, typed));
  if (keyCaps()) changed();
}

/**
 * This serves the other browsers, and a player who changes the layout.
 * @param {KeyboardEvent} event
 */
export function learnFromPress(event) {
  const isModified = ["Shift", "Control", "Alt", "AltGraph", "Meta"].some((name) => event.getModifierState(name));
  if (!isModified) learn(event.code, event.key);
}

/**
 * @param {string} code
 * @param {string} typed
 */
function learn(code, typed) {
  const [place, name] = [letterAt(code), typed.toLowerCase()];
  if (!place || !NAME.test(name)) return;
  const [here, there] = [US.indexOf(place), caps.indexOf(name)];
  // Layouts mostly differ by pairs, as AZERTY has Z for W and W for Z.
  if (there >= 0) caps[there] = caps[here];
  caps[here] = name;
}
