// The address, and the tab's history. That has an entry for each screen on the game's stack, so Back
// closes the top one.
//
// A link to a round opens two screens, and gets both entries at once. Browsers skip entries that were
// made with no gesture, so a visitor who has touched nothing goes straight back to where he came from.

import { sendable } from "./game.js";

/**
 * The state of an entry. `depth` is 1 in the first of a visit. `ahead` holds the screens that Forward leads to.
 * @typedef {{depth: number, bookmark: string, ahead: string[]}} Entry
 */

/** Milliseconds until a change that the browser refused is tried again. */
const RETRY = 1000;
/** Milliseconds after which a step back is taken to have been dropped. */
const PATIENCE = 3000;
/** A frame shares the history of the page around it, and leaves that alone. */
const isFramed = window !== window.top;

/** What the game shows. A null query leaves the address as it is. */
let wanted = { query: /** @type {string | null} */ (null), screens: /** @type {string[]} */ ([]) };
/**
 * The screen of each depth, as it was last shown. The browser's other entries may be older.
 * @type {string[]}
 */
let latest = [...(keptBookmark()?.split("\n") ?? []), ...(history.state?.ahead ?? [])];
/**
 * The depth that this script is going back to. Nothing may change until it is there.
 * @type {number | null}
 */
let destination = null;
let timer = 0;

/** @returns {string | null} The screens that this entry showed before a reload. */
export function keptBookmark() {
  const bookmark = history.state?.bookmark;
  return typeof bookmark === "string" ? sendable(bookmark) : null;
}

/** @param {Send} send */
export function listenToHistory(send) {
  addEventListener("popstate", () => {
    // With no state, this is a new entry for a `#fragment` that was typed into the address.
    const isPlayers = history.state !== null && depth() !== destination;
    destination = null;
    const bookmark = depth() <= latest.length ? entryAt(depth()).bookmark : keptBookmark();
    if (isPlayers && bookmark !== null) send({ Went: bookmark });
    else catchUp();
  });
}

/**
 * @param {string | null} query
 * @param {string} bookmark
 */
export function showInHistory(query, bookmark) {
  wanted = { query, screens: bookmark.split("\n") };
  latest = [...wanted.screens, ...latest.slice(wanted.screens.length)];
  catchUp();
}

/** Brings the history in line with the game, now or as soon as the browser allows. */
function catchUp() {
  if (destination !== null) return;
  clearTimeout(timer);
  const top = wanted.screens.length;
  if (depth() > top && !isFramed) return goBackTo(top);
  if (!record(isFramed ? top : depth())) timer = setTimeout(catchUp, RETRY);
}

/** @param {number} target */
function goBackTo(target) {
  destination = target;
  history.go(target - depth());
  // A browser keeps only so many entries. If that one is gone, this one takes its place.
  timer = setTimeout(() => {
    destination = null;
    write("replaceState", entryAt(Math.min(depth(), wanted.screens.length)), location.search);
    catchUp();
  }, PATIENCE);
}

/**
 * Makes the present entry that of this depth, and adds one for each screen over it.
 * @param {number} from
 * @returns {boolean} Whether the browser took it all.
 */
function record(from) {
  const { query, screens } = wanted;
  const search = query === null ? location.search : query && `?${query}`;
  let isDone = write("replaceState", entryAt(from), from === screens.length ? search : location.search);
  for (let next = from + 1; isDone && next <= screens.length; next++) {
    isDone = write("pushState", entryAt(next), search);
  }
  return isDone;
}

/**
 * @param {"pushState" | "replaceState"} method
 * @param {Entry} entry
 * @param {string} search
 * @returns {boolean} Whether the present entry is now that one.
 */
function write(method, entry, search) {
  const isWritten = () => search === location.search && JSON.stringify(entry) === JSON.stringify(history.state);
  try {
    if (!isWritten()) history[method](entry, "", new URL(search || location.pathname, location.href));
  } catch {
    // Past a number of changes in a few seconds, Safari throws and the others do nothing.
  }
  return isWritten();
}

/** @returns {number} That of the present entry. */
function depth() {
  return history.state?.depth ?? 1;
}

/**
 * @param {number} depth
 * @returns {Entry}
 */
function entryAt(depth) {
  return { depth, bookmark: latest.slice(0, depth).join("\n"), ahead: latest.slice(depth) };
}
