// Asks the browser not to erase the storage when it needs room.

let [isPromised, hasAsked] = [false, false];

/** @returns {Keeping} */
export function keeping() {
  return isPromised ? "Promised" : "Unpromised";
}

/**
 * Finds out whether an earlier visit got the promise. The player sees nothing of this.
 * @param {() => void} changed
 */
export function checkKeeping(changed) {
  learn("persisted", changed);
}

/**
 * Firefox puts the question to the player, so call this only when there is something to lose.
 * @param {() => void} changed
 */
export function askForKeeping(changed) {
  if (!hasAsked && !isPromised) learn("persist", changed);
  hasAsked = true;
}

/**
 * @param {"persisted" | "persist"} question
 * @param {() => void} changed
 * @returns {Promise<void>}
 */
async function learn(question, changed) {
  try {
    if (!(await navigator.storage[question]())) return;
  } catch {
    // Plain http has nobody to ask, and blocked storage throws.
    return;
  }
  isPromised = true;
  changed();
}
