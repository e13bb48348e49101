// Times the page in Chromium: its start, the CPU that all the browser's processes take while the
// player thinks, the slowest calls into each game, and long records. Build the site first.

import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

import { DESKTOP, Player, ROUND, chromium, host, launchOptions, tools } from "../tests/web/support.js";

const [browser, site] = [await chromium.launch(launchOptions()), await host()];
const devtools = await browser.newBrowserCDPSession();
const player = new Player(await browser.newPage({ ...DESKTOP, locale: "en" }), site);

/** @returns {Promise<{ id: number, type: string, cpuTime: number }[]>} */
async function processes() {
  return (await devtools.send("SystemInfo.getProcessInfo")).processInfo;
}

/**
 * @param {string} screen
 * @param {number} seconds
 */
async function reportIdle(screen, seconds = 30) {
  await sleep(10_000);
  const before = new Map((await processes()).map(({ id, cpuTime }) => [id, cpuTime]));
  await sleep(seconds * 1000);
  const shares = { all: 0, renderer: 0, GPU: 0 };
  for (const { id, type, cpuTime } of await processes()) {
    const percent = (100 * (cpuTime - (before.get(id) ?? 0))) / seconds;
    shares.all += percent;
    if (type in shares) shares[type] += percent;
  }
  const figures = Object.entries(shares).map(([type, percent]) => `${type} ${percent.toFixed(2)}%`);
  console.log(`idle, ${screen}: ${figures.join(", ")}`);
}

// A browser that has just opened is busy with itself.
await reportIdle("on a blank page");
await player.page.addInitScript(() => {
  const watcher = new MutationObserver(() => {
    if (document.querySelector("#cover")?.hidden) window.firstFrame ??= performance.now();
  });
  watcher.observe(document, { subtree: true, attributeFilter: ["hidden"] });
});
await player.visit(ROUND.link);
console.log(`first frame: ${Math.round(await player.page.evaluate(() => window.firstFrame))} ms`);
await player.walk("z");
await reportIdle("in a round");
await player.choose("Menu");
await reportIdle("on the start panel");
await player.page.keyboard.type("42");
await reportIdle("in the seed field");
for (const name of ["Daily", "Calendar"]) await player.choose(name);
await reportIdle("in the calendar", 60);

await player.visit("?game=planes");
for (const name of ["New match", "Balanced", "Ready"]) await player.choose(name);
await reportIdle("in Planes", 60);
for (const name of ["Menu", "Options", "Clock", "Back", "New match", "Balanced", "Ready"]) await player.choose(name);
await reportIdle("in Planes, with a clock of seconds");

// Every call into the game is timed, so the slowest holds the slowest decision.
await player.page.addInitScript(() => {
  const instantiate = WebAssembly.instantiate;
  window.slowest = 0;
  WebAssembly.instantiate = async (...module) => {
    const { exports } = await instantiate(...module);
    const timed = (call) => () => {
      const start = performance.now();
      call();
      window.slowest = Math.max(window.slowest, performance.now() - start);
    };
    const calls = ["main", "frame"].map((name) => [name, timed(exports[name])]);
    return { exports: { ...exports, ...Object.fromEntries(calls) } };
  };
});
/** @param {string} what */
async function reportSlowest(what) {
  const [slowest, bytes] = await player.page.evaluate(() => [window.slowest, window.wasm_memory.buffer.byteLength]);
  console.log(`${what}: ${slowest.toFixed(1)} ms, ${(bytes / 1e6).toFixed(1)} MB`);
  await player.page.evaluate(() => (window.slowest = 0));
}

/**
 * The profile of one who has escaped all four dailies for so many days, walked the trail to its
 * last round, and filled the history of rated play.
 * @param {number} days
 */
function profileAfter(days) {
  const today = Math.floor(Date.now() / 864e5);
  const escape = { moves: "zedddxxxzedd", stars: { within_par: true, no_hint: true } };
  const dates = Array.from({ length: days }, (_, ago) => new Date((today - ago - 1) * 864e5).toISOString().slice(0, 10));
  const dailies = dates.flatMap((date) => ["easy", "normal", "hard", "deep"].map((kind) => [`${date} ${kind}`, { attempts: 1, escape }]));
  const codes = (/** @type {string} */ flag) => tools("export", flag).trim().split("\n").map((line) => JSON.parse(line).map);
  const attempt = (/** @type {string} */ map, /** @type {number} */ serial) =>
    ({ serial, round: `map=${map}`, rating: 1900, ideas: ["lure", "lasso"], won: serial % 3 > 0, made_good: false });
  return JSON.stringify({
    version: 6,
    dailies: Object.fromEntries(dailies),
    trail: codes("--trail").slice(0, 95).map((map) => ({ map, stars: 3 })),
    deep_play: codes("--deep").slice(500).map(attempt),
  });
}

for (const days of [0, 365, 1825]) {
  await player.page.evaluate((profile) => {
    localStorage.clear();
    localStorage["hex-chase/profile.json"] = profile;
  }, profileAfter(days));
  await player.visit(`?days=${days}`);
  await reportSlowest(`the chase after ${days} days, opening`);
  for (const names of [
    ["More", "Trail", "Continue", "Hint", "Hint", "Hint"],
    ...["Escape", "Catch", "Build", "Cut"].map((question) => ["More", "Rated play", question]),
    ["Daily", "Calendar", "Previous month", "Back", "Hard"],
  ]) {
    await player.visit(`?days=${days}`);
    await player.page.evaluate(() => (window.slowest = 0));
    for (const name of names) await player.choose(name);
    await player.page.keyboard.type("pwedxzawedxza");
    await player.choose("Back");
    await player.solve();
    await sleep(1500);
    for (const name of ["Review", "Solution", "Next", "Next"]) await player.choose(name);
    await reportSlowest(`the chase after ${days} days, ${names.filter((name) => name !== "More").slice(0, 2).join(", ")} with a sketch and a review`);
  }
}

await player.page.evaluate(() => localStorage.clear());
// 30 cells with every link, and a guard who strays.
const DENSE = "?map=m1zzzzh2zzzz92zzzz925cx3tumqct";
for (const [what, link] of [["a hard round", ROUND.link], ["an easy round", "?seed=7"], ["the densest map", DENSE]]) {
  await player.visit(link);
  for (const name of ["Menu", "More", "Editor", "From the last round"]) await player.choose(name);
  await player.page.evaluate(() => (window.slowest = 0));
  for (let space = 0; space < 7; space++) for (const key of ["d", "Space", "u", "r"]) await player.page.keyboard.press(key);
  await reportSlowest(`the editor on ${what}, a change with its grades`);
  for (let question = 0; question < 4; question++) await player.page.keyboard.press("q");
  await reportSlowest(`the editor on ${what}, each question with its grades`);
  await player.page.keyboard.type("rrp");
  await sleep(5500);
  await reportSlowest(`the editor on ${what}, a frame of Make it deeper`);
}

const sight = async () => /(\d+) moves? ahead/.exec(await player.status())?.[1] ?? 0;
for (const difficulty of ["easy", "hard"]) {
  const sights = [];
  for (let seed = 0; seed < 10; seed++) {
    await player.visit(`?seed=${seed}&difficulty=${difficulty}`);
    for (const name of ["Menu", "More", "Editor", "From the last round"]) await player.choose(name);
    const before = await sight();
    await player.page.keyboard.press("p");
    await sleep(5500);
    sights.push(`${before} to ${await sight()}`);
  }
  console.log(`Make it deeper, ${difficulty}: sight ${sights.join(", ")}`);
}

for (const level of ["Beginner", "Intermediate", "Advanced", "Expert", "Master"]) {
  await player.page.evaluate(() => localStorage.clear());
  await player.visit("?game=planes");
  for (const name of [level, "New match", "Balanced", "Ready"]) await player.choose(name);
  for (const corner of ["a1", "j1", "a0", "j0", "b1", "i1"]) {
    await player.page.keyboard.type(`${corner}\n`);
    await sleep(3000);
  }
  const slowest = await player.page.evaluate(() => window.slowest);
  console.log(`slowest answer in Planes, ${level}: ${slowest.toFixed(1)} ms`);
}

// A record of version 1 at its limit. It migrates as Planes first opens.
const [, win] = JSON.parse(await readFile("tests/data/planes-1.json", "utf8")).matches;
await player.page.evaluate((win) => {
  const match = (_, id) => ({ ...win, id, serial: id, replay: id < 24_900 ? null : win.replay });
  localStorage.clear();
  localStorage["hex-chase/planes.json"] = JSON.stringify({ version: 1, matches: Array.from({ length: 25_000 }, match) });
}, win);
/** @param {string} what */
const reportLongRecord = (what) => reportSlowest(`25,000 matches, ${what}`);
for (const what of ["migrating", "opening"]) {
  await player.visit(`?game=planes&${what}`);
  await reportLongRecord(what);
}
for (const name of ["New match", "Balanced", "Ready"]) await player.choose(name);
await reportLongRecord("placing");
for (const corner of ["a1", "j1", "a0"]) {
  await player.page.keyboard.type(`${corner}\n`);
  await sleep(3000);
}
await reportLongRecord("a shot");
for (const name of ["Resign", "Resign"]) await player.choose(name);
await reportLongRecord("the end of a match");
await browser.close();
site.close();
