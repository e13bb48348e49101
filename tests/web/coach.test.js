// The coach and the modes in the page: keys, long presses, the clipboard, the clock and sound.

import assert from "node:assert/strict";
import * as hooks from "node:test";
import { test } from "node:test";

import { MAP, Player, QUICK, ROUND, phone, players, tools } from "./support.js";

const newPlayer = players(hooks);

test("undo by each key, held to the start; then a hint, a review and two stars", async (t) => {
  const player = await newPlayer(t, QUICK);
  const { keyboard } = player.page;
  await player.visit(ROUND.link);
  await keyboard.type("zedd");
  for (const key of ["u", "Backspace", "ControlOrMeta+z"]) await keyboard.press(key);
  await player.hears("Moves 1");
  await keyboard.press("n");
  await keyboard.press("Escape");
  await keyboard.type(`${ROUND.link}\nzed`);
  for (let repeat = 0; repeat < 8; repeat++) await keyboard.down("Backspace");
  await keyboard.up("Backspace");
  await keyboard.press("h");
  await player.hears("Hint 1/3: a lure", "Moves 0", "Seed: 482913");

  await keyboard.type(`${ROUND.loss}v`);
  await player.hears("Review: move 3 of 3", "gave up the sure escape", "Best: left");
  await keyboard.press("ArrowLeft");
  await player.hears("Review: move 2 of 3");
  await player.choose("Solution");
  await player.hears("Solution: move 2 of 8");
  await keyboard.type("rhzed");
  await player.page.waitForURL(/moves=zed$/);
  await player.reload();
  await keyboard.type(ROUND.win.slice(3));
  await player.hears("You escaped!", "Stars: 2 of 3");
});

test("a long press shows the odds, and its release makes no move", async (t) => {
  const player = await newPlayer(t, { ...phone(), ...QUICK });
  await player.visit(`${ROUND.link}&moves=dd`);
  const devtools = await player.page.context().newCDPSession(player.page);
  const touchPoints = [await player.findMove("x")];
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await player.hears("Danger: 100% chance of being caught");
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await player.walk("a");
  assert.match(await player.query(), /moves=dda$/);
});

test("Share copies a link to this page by either way, and says when neither works", async (t) => {
  const player = await newPlayer(t, { ...QUICK, permissions: ["clipboard-read", "clipboard-write"] });
  const { page, site } = player;
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await player.visit(ROUND.link);
  await page.keyboard.type(ROUND.win);
  await player.choose("Share");
  await player.hears("Copied");
  assert.equal(await copied(), `Hex Chase · Hard\n★★★ Moves 8 · Par 8\n${site.url}${ROUND.link}`);

  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await page.keyboard.type("lc");
  await player.hears("已复制");
  assert.match(await copied(), /^六边形追击/);

  await page.evaluate(() => (document.execCommand = () => false));
  await player.choose("分享");
  await player.hears("复制失败");
});

test("the daily is the native one by the player's date; it and a streak outlast a reload", async (t) => {
  const player = await newPlayer(t, { ...QUICK, timezoneId: "Asia/Shanghai" });
  const { page } = player;
  await page.addInitScript(() => (Date.now = () => Date.UTC(2026, 11, 24, 23)));
  await player.visit();
  for (const name of ["Daily", "Hard"]) await player.choose(name);
  await player.hears("Daily Hard", "Seed: 397213");
  await player.solve();
  await player.visit();
  await player.find("Daily: Escape · Day 1");

  for (const name of ["More", "Streak", "New streak"]) await player.choose(name);
  await player.solve();
  await page.keyboard.press("Enter");
  await player.reload();
  await page.keyboard.press("u");
  await player.hears("There is no Undo", "Streak 1 · Best 1");
});

test("a move sounds, also after an interruption, until it is muted; then the speaker rests", async (t) => {
  const player = await newPlayer(t, QUICK);
  const { page } = player;
  await page.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    window.peaks = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.peaks.push(Math.max(...this.buffer.getChannelData(0)));
      window.speaker = this.context;
      start.call(this);
    };
  });
  await player.visit(ROUND.link);
  await page.keyboard.press("z");
  await page.waitForFunction(() => window.speaker.currentTime > 0);
  // This is how iOS can leave it after a call.
  await page.evaluate(async () => {
    await window.speaker.suspend();
    Object.defineProperties(window.speaker, { state: { value: "interrupted" }, resume: { value: () => Promise.reject() } });
    window.speaker.dispatchEvent(new Event("statechange"));
  });
  await page.keyboard.press("e");
  await page.waitForFunction(() => window.speaker.state === "running" && window.speaker.currentTime > 0);
  await page.keyboard.type("mdd");
  await player.hears("Moves 4");
  const peaks = await page.evaluate(() => window.peaks);
  assert.ok(peaks.length === 2 && Math.min(...peaks) > 0.1, `${peaks}`);
  await page.waitForFunction(() => window.speaker.state === "suspended", null, { polling: 200 });
});

test("settings are kept; a damaged item is told of once and left; no storage still plays", async (t) => {
  const player = await newPlayer(t, QUICK);
  const { page } = player;
  await player.visit();
  await page.evaluate(() => localStorage.setItem("hex-chase/profile.json", "{oops"));
  await player.reload();
  await player.hears("profile.json is damaged at line 1");
  for (const name of ["OK", "Difficulty: Hard", "中文"]) await player.choose(name);
  await player.visit();
  await player.hears("六边形追击", "难度：困难");
  assert.equal(await page.evaluate(() => localStorage.getItem("hex-chase/profile.json")), "{oops");

  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await player.visit(ROUND.link);
  await page.keyboard.type(`m${ROUND.win}`);
  await player.hears("You escaped!");
  await player.choose("Settings");
  await player.hears("Nothing can be saved here", "Sound: off");
});

test("a finger sketches a route from the thief, the ghost answers, and the sketch can be walked", async (t) => {
  const player = await newPlayer(t, { ...phone(), reducedMotion: "reduce" });
  await player.visit(`?map=${MAP.code}`);
  // The thief lies down-left of his only move, and the bridges from there run to the right.
  const first = await player.findMove("e");
  const pitch = (await player.page.getByRole("button", { name: /^E / }).boundingBox()).width;
  const thief = { x: first.x - pitch / 2, y: first.y + pitch * 0.866 };
  const devtools = await player.page.context().newCDPSession(player.page);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", thief);
  for (const cells of [0, 1, 2]) await touch("touchMove", { ...first, x: first.x + cells * pitch });
  await touch("touchEnd");
  await player.hears("Sketching", "Moves sketched: 3");
  assert.ok(!(await player.query()).includes("moves"));
  await player.choose("Walk it");
  await player.hears("Your turn", "Moves 3");
});

test("the trail and a rating outlast a closed tab, and Back leads through their screens", async (t) => {
  const player = await newPlayer(t, QUICK);
  await player.visit();
  for (const name of ["More", "Trail", "Continue"]) await player.choose(name);
  await player.solve();
  await player.page.goBack();
  await player.hears("Stars: 3 of 288");
  await player.page.goBack();
  for (const name of ["More", "Rated play", "Next round"]) await player.choose(name);
  await player.solve();
  const [rating] = /Your rating \d+/.exec(await player.status());
  assert.notEqual(rating, "Your rating 1000");

  const next = new Player(await player.page.context().newPage(), player.site);
  await player.page.close();
  await next.visit();
  await next.find("Continue: 1-2");
  for (const name of ["More", "Rated play"]) await next.choose(name);
  await next.hears(rating);
});

test("the page has the main daily of the desktop, on the player's own date", async (t) => {
  const player = await newPlayer(t, { ...QUICK, timezoneId: "Asia/Shanghai" });
  await player.page.clock.setFixedTime("2026-12-25T20:30:00Z");
  await player.visit();
  await player.choose("Daily");
  await player.hears("2026-12-26", "Next dailies in 19 h 30 min");
  for (const name of ["Calendar", "2026-12-25", "Escape"]) await player.choose(name);
  assert.equal(await player.query(), "?map=m1jd2a22v5pb4asc8ak2zaxiy2vrw2");
});

test("a catch, a build and a cut are won on a phone from their links, and stay won after a reload", async (t) => {
  const player = await newPlayer(t, { ...phone(), ...QUICK });
  for (const ask of ["catch", "build", "cut"]) {
    const { map } = JSON.parse(tools("export", "--ask", ask, "--count", "1"));
    await player.visit(`?map=${map}&lang=en`);
    await player.solve();
    await player.page.waitForURL(/moves=\d*[weadzx]{5,}$/);
    await player.reload();
    await player.hears("Stars: 3 of 3");
  }
});

test("the last round leads to the dawn on a phone, and that outlasts a reload", async (t) => {
  const player = await newPlayer(t, { ...phone(), ...QUICK });
  const { map } = JSON.parse(tools("export", "--trail").trim().split("\n").at(-1));
  await player.visit(`?map=${map}&lang=en`);
  await player.solve();
  await player.choose("Go on");
  await player.hears("Dawn", "Solved 1/96");
  await player.reload();
  await player.hears("Dawn", "Solved 1/96");
  await player.choose("Go on");
  await player.hears("Chapter 1", "Stars: 3 of 288");
});
