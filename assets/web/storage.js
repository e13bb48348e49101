// The browser's two stores, as src/platform/page.rs uses them.

/** Other pages of the same host share the storage. */
const PREFIX = "hex-chase/";
/** What came of reading or writing an item. page.rs has the same numbers. */
const [DONE, ABSENT, FULL, DENIED, FAILED] = [0, 1, 2, 3, 4];

let lastingSaves = 0;

/**
 * @param {boolean} isOfTab Whether the item lasts only as long as the tab.
 * @param {string} name
 * @returns {{outcome: number, text: string}}
 */
export function loadItem(isOfTab, name) {
  try {
    const text = store(isOfTab).getItem(PREFIX + name);
    return { outcome: text === null ? ABSENT : DONE, text: text ?? "" };
  } catch (fault) {
    return { outcome: causeOf(fault), text: "" };
  }
}

/**
 * @param {boolean} isOfTab
 * @param {string} name
 * @param {string} text
 * @returns {number} The outcome.
 */
export function storeItem(isOfTab, name, text) {
  try {
    store(isOfTab).setItem(PREFIX + name, text);
  } catch (fault) {
    return causeOf(fault);
  }
  if (!isOfTab) lastingSaves++;
  return DONE;
}

/** @returns {number} How often this page has saved something that outlasts the tab. */
export function countSaves() {
  return lastingSaves;
}

/** @param {Send} send */
export function listenToStorage(send) {
  // With no key, the whole storage was cleared.
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(PREFIX)) && send("Stored"));
  // A page in the back/forward cache hears of no saves.
  addEventListener("pageshow", ({ persisted }) => persisted && send("Stored"));
}

/**
 * @param {boolean} isOfTab
 * @returns {Storage}
 */
function store(isOfTab) {
  const storage = isOfTab ? sessionStorage : localStorage;
  // Blocked storage throws by itself. Where a setting or an app has turned it off, it is null.
  if (!storage) throw new DOMException("The storage is turned off.", "SecurityError");
  return storage;
}

/**
 * @param {unknown} fault
 * @returns {number}
 */
function causeOf(fault) {
  const name = fault instanceof DOMException ? fault.name : "";
  // The second is Firefox's older name.
  if (name === "QuotaExceededError" || name === "NS_ERROR_DOM_QUOTA_REACHED") return FULL;
  return name === "SecurityError" ? DENIED : FAILED;
}
