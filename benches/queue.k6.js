// The load test of the design: 200 users sign in, queue and play whole matches for two minutes.
// The server must exempt this address: server --exempt 127.0.0.1
//
//     SERVERS=http://127.0.0.1:8080 k6 run benches/queue.k6.js

import { check, sleep } from "k6";
import exec from "k6/execution";
import { WebSocket } from "k6/experimental/websockets";
import http from "k6/http";
import { Counter, Rate, Trend } from "k6/metrics";

const SERVERS = (__ENV.SERVERS ?? "http://127.0.0.1:8080").split(",");
const USERS = 200;
/** The seconds over which they arrive. With ARRIVAL=0 they all come in one instant. */
const ARRIVAL = Number(__ENV.ARRIVAL ?? 10);
/** In milliseconds: how long users go on queueing, and how long each thinks before a shot. */
const LENGTH = 120_000;
const THINKING = [250, 750];
/** Only the last to queue may be left alone for so long. */
const PATIENCE = 30_000;
const LAYOUTS = [
  ["C1:up", "H1:up", "C6:up"],
  ["C2:up", "J4:right", "G10:down"],
];
/** A player fires at seven cells that hold no head, and then at the heads. That is a usual length for a match. */
const HEADS = LAYOUTS.map((planes) => planes.map((plane) => plane.split(":")[0]));
const OTHERS = ["A1", "A10", "B10", "C10", "D10", "J10", "J9"];

const answerTime = new Trend("ws_answer_duration", true);
const matches = new Counter("matches_finished");
const failed = new Rate("failed");

export const options = {
  scenarios: { players: { executor: "constant-vus", vus: USERS, duration: `${LENGTH}ms`, gracefulStop: "60s" } },
  summaryTrendStats: ["med", "p(95)", "p(99)", "max"],
  thresholds: {
    http_req_duration: ["p(95)<500"],
    ws_answer_duration: ["p(95)<500"],
    http_req_failed: ["rate==0"],
    checks: ["rate==1"],
    failed: ["rate==0"],
    matches_finished: [`count>=${USERS}`],
  },
};

/** @type {string | undefined} Each user has his own. */
let token;

/** One user's visit: he signs in, plays a quick match, and looks at the rankings. */
export default function () {
  const server = SERVERS[exec.vu.idInTest % SERVERS.length];
  if (!token) sleep((ARRIVAL * exec.vu.idInTest) / USERS);
  token ??= http.post(`${server}/api/guest`, JSON.stringify({ nickname: `飞行员 ${exec.vu.idInTest}` })).json("token");
  const headers = { Authorization: `Bearer ${token}` };
  check(http.get(`${server}/api/me`, { headers }), { "he is known": (it) => it.json("rating") > 0 });
  check(http.get(`${server}/api/rankings`, { headers }), { "there are rankings": (it) => it.json("pages") > 0 });
  play(new WebSocket(`${server.replace("http", "ws")}/ws`));
}

/** @param {WebSocket} socket */
function play(socket) {
  /** @type {Map<string, number>} When each request that has no answer yet was sent. */
  const sent = new Map();
  let [count, step, isDone, timer] = [0, "", false, 0];
  /** @type {(type: string, fields?: object) => void} */
  const ask = (type, fields) => {
    const id = `${exec.vu.iterationInScenario}.${count++}`;
    sent.set(id, Date.now());
    socket.send(JSON.stringify({ type, id, ...fields }));
  };
  /** @param {string} [fault] */
  const end = (fault) => {
    if (isDone) return;
    isDone = true;
    failed.add(Boolean(fault));
    if (fault) console.error(fault);
    clearTimeout(timer);
    socket.close();
  };
  const isLate = () => Date.now() - exec.scenario.startTime > LENGTH;

  socket.onopen = () => {
    ask("HELLO", { token, protocol: 1 });
    ask("JOIN_QUEUE");
    timer = setTimeout(() => end(isLate() ? undefined : "nobody was found"), PATIENCE);
  };
  socket.onerror = (event) => end(event.error);
  socket.onclose = () => end("the server has closed the connection");
  socket.onmessage = (event) => {
    const message = JSON.parse(event.data);
    if (sent.has(message.id)) answerTime.add(Date.now() - sent.get(message.id));
    if (message.type === "ERROR") return end(message.code);
    if (message.type === "ROOM_LEFT") return end();
    if (message.type !== "GAME_STATE_SYNC") return;

    // A state also comes when the other player places or leaves, which asks for no second answer.
    const { status, seat, turn, shots } = message;
    if (step === `${status} ${shots.length}`) return;
    step = `${status} ${shots.length}`;
    clearTimeout(timer);
    if (status === "WAITING") {
      ask("PLACE_PLANE", { planes: LAYOUTS[seat] });
    } else if (status === "FINISHED") {
      check(message, { "the match is played out and rated": (it) => it.reason === "destroyed" && "rating_changes" in it });
      matches.add(1 - seat);
      ask("LEAVE_ROOM");
    } else if (turn === seat) {
      const cell = [...OTHERS, ...HEADS[1 - seat]][Math.floor(shots.length / 2)];
      ask("PREPARE_ATTACK", { cell });
      timer = setTimeout(() => ask("ATTACK_POSITION", { cell }), THINKING[0] + Math.random() * (THINKING[1] - THINKING[0]));
    }
  };
}
