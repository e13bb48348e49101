// The WebSocket to a server of Planes. The game decides when it opens, and all that it says.

import { sendable } from "./game.js";

/** @type {WebSocket | null} */
let current = null;
/** @type {(news: SocketNews) => void} */
let tell = () => {};

/** @param {Send} send */
export function listenToSocket(send) {
  tell = (news) => send({ Socket: news });
  addEventListener("online", () => tell("NetworkBack"));
}

/** @param {SocketOrder} order */
export function obey(order) {
  if (typeof order === "object" && "Send" in order) {
    // One that is closing is about to say so, and the game then sends again.
    if (current?.readyState === WebSocket.OPEN) current.send(order.Send);
    return;
  }
  current?.close();
  current = order === "Close" ? null : open(order.Open);
}

/**
 * @param {string} address
 * @returns {WebSocket | null}
 */
function open(address) {
  try {
    const socket = new WebSocket(address);
    let hasOpened = false;
    /** @type {(news: SocketNews) => void} */
    const report = (news) => void (socket === current && tell(news));
    socket.onopen = () => ((hasOpened = true), report("Opened"));
    socket.onmessage = ({ data }) => typeof data === "string" && report({ Text: data });
    socket.onclose = async () => socket === current && report(hasOpened ? "Closed" : await whyNot(address));
    return socket;
  } catch {
    // A page on https may not open a plain socket.
    setTimeout(() => tell("Closed"));
    return null;
  }
}

/**
 * A browser hides why a handshake failed. A plain request to the same address gets the same answer.
 * @param {string} address
 * @returns {Promise<SocketNews>}
 */
async function whyNot(address) {
  try {
    const response = await fetch(address.replace(/^ws/, "http"), { cache: "no-store" });
    return { Refused: [response.status, sendable(await response.text())] };
  } catch {
    return "Closed";
  }
}
