// Gives the player a file, and takes one that is chosen or dropped.

import { wellFormed } from "./game.js";

/** As MAX_EXPORT_BYTES in src/store/files.rs. */
const MAX_FILE_BYTES = 64 << 20;
/** Milliseconds that a download gets to begin. Safari first asks the player. */
const DOWNLOAD_PATIENCE = 600_000;

const chooser = /** @type {HTMLInputElement} */ (document.querySelector("#chooser"));

/** @param {Send} send */
export function listenToFiles(send) {
  /** @type {(files: File[]) => Promise<void>} */
  const take = async (files) => {
    for (const file of files) send({ File: await read(file) });
  };
  chooser.addEventListener("change", () => {
    take([...(chooser.files ?? [])]);
    // Otherwise the same file again would be no change.
    chooser.value = "";
  });
  // Left alone, the browser would open the file in place of the game. Dragged text is a field's.
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
}

/**
 * Call it within the player's click or key press, or the browser opens no chooser.
 * @param {FileRequest} request
 * @param {Send} send
 */
export function handleFileRequest(request, send) {
  if (typeof request === "string") return chooser.click();
  const { name } = "Save" in request ? request.Save : request.SaveBytes;
  const content = "Save" in request ? request.Save.text : new Uint8Array(request.SaveBytes.bytes);
  // With a type for text, a browser may add its own ending to the name.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE);
  // A page is never told what became of a download.
  send({ File: { Offered: name } });
}

/**
 * @param {File} file
 * @returns {Promise<FileNews>}
 */
function read(file) {
  const name = wellFormed(file.name);
  return new Promise((resolve) => {
    if (file.size > MAX_FILE_BYTES) return resolve({ TooLarge: name });
    const reader = new FileReader();
    reader.onloadend = () => {
      const { result } = reader;
      resolve(typeof result === "string" ? { Opened: { name, text: wellFormed(result) } } : { Unreadable: name });
    };
    // Unlike `file.text()`, this reads UTF-16 after a byte order mark.
    reader.readAsText(file);
  });
}
