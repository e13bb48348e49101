// The second game, by mouse, finger and keys.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as hooks from "node:test";
import { test } from "node:test";

import { Player, QUICK, ROUND, TOOLS, phone, players } from "./support.js";

const newPlayer = players(hooks);
const LINK = "?game=planes";

const matches = ({ page }, file = "planes") =>
  page.evaluate((file) => JSON.parse(localStorage[`hex-chase/${file}.json`]).matches, file);
const heads = (layout) => layout.split(" ").map((plane) => plane.split(":")[0]);

async function chooseAll(player, ...names) {
  for (const name of names) await player.choose(name);
}

async function fire(player, cell) {
  const at = await player.findCell(cell);
  await player.pointAt(at);
  await player.hears(`Aiming at ${cell}`);
  await player.pointAt(at);
  await player.hears(`: ${cell} `);
}

test("a match is won through a reload, and the master fires as the native tools say", async (t) => {
  const player = await newPlayer(t, QUICK);
  await player.visit();
  await chooseAll(player, "More", "Planes", "Master", "New match", "Scattered", "Ready");
  assert.equal(await player.query(), LINK);
  const [{ replay }] = await matches(player, "planes-open");
  const [first, second, third] = heads(replay.layouts[1]);
  await fire(player, first);
  await player.hears("They aim at");
  await player.hears("Your turn");
  await player.reload();
  await player.hears("Your turn", "Master · Shots 1", "Destroyed 1");
  await fire(player, second);
  await player.hears("Your turn", "Shots 2");
  await fire(player, third);
  await player.hears("You win!", "+115 XP");

  const args = ["planes", "attack", "--level", "master", "--seed", `${replay.seed}`];
  const native = execFileSync(TOOLS, args, { encoding: "utf8", input: replay.layouts[0] }).split(" ");
  assert.deepEqual((await matches(player))[0].replay.shots, [first, native[0], second, native[1], third]);
  await player.choose("Review");
  await player.hears("Review: 1 of 5", "Layouts left: 11968");
});

test("on a phone a plane is dragged in, and two players finish a match behind covers", async (t) => {
  const player = await newPlayer(t, { ...phone(), reducedMotion: "reduce" });
  await player.visit(`${LINK}&lang=zh`);
  await chooseAll(player, "双人", "开始对局", "我是");
  const devtools = await player.page.context().newCDPSession(player.page);
  const way = [["Start", await player.find("机库")], ["Move", await player.findCell("E5")], ["End"]];
  for (const [type, ...touchPoints] of way) {
    await devtools.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
  }
  await player.hears("已放 1/3", "机头 E3");
  await chooseAll(player, "集中", "准备好了", "我是", "靠边", "准备好了");
  const [{ replay }] = await matches(player, "planes-open");
  const [ones, twos] = replay.layouts.map(heads);
  for (const [turn, cell] of [twos[0], ones[0], twos[1], ones[1], twos[2]].entries()) {
    await player.hears(`请交给玩家 ${1 + (turn % 2)}`);
    assert.equal(await player.page.locator("#map").textContent(), "");
    await player.choose("我是");
    await player.pointAt(await player.findCell(cell));
    await player.choose(`向 ${cell} 开火`);
    if (turn < 4) await player.choose("换人");
  }
  await player.hears("玩家 1 胜！");
});

test("two tabs keep each other's matches, also when their saves cross", async (t) => {
  const one = await newPlayer(t, QUICK);
  const two = new Player(await one.page.context().newPage(), one.site);
  for (const player of [one, two]) await player.visit(LINK);
  for (const player of [one, two]) {
    for (const key of ["Enter", "n", "Enter", "q", "Enter"]) await player.page.keyboard.press(key);
    await player.hears("You resigned");
  }
  assert.equal((await matches(one)).length, 2);
  await two.page.evaluate(() => localStorage.setItem("hex-chase/planes.json", '{"version":1}'));
  await two.page.waitForFunction(() => JSON.parse(localStorage["hex-chase/planes.json"]).matches?.length === 2);
  assert.deepEqual(two.faults, []);
});

test("a game that is opened late has the other's language, whatever a second tab has chosen", async (t) => {
  const one = await newPlayer(t, QUICK);
  const two = new Player(await one.page.context().newPage(), one.site);
  await one.visit();
  await two.visit(ROUND.link);
  await two.page.keyboard.press("l");
  await two.hears("你的回合");
  await one.page.bringToFront();
  await one.drawn();
  const isChinese = (await one.status()).startsWith("六边形追击");
  await one.choose(isChinese ? "更多" : "More");
  await one.choose(isChinese ? "炸飞机" : "Planes");
  await one.find(isChinese ? "开始对局" : "New match");
  await one.page.goBack();
  await one.find(isChinese ? "开始游戏" : "Start game");
});

test("a nickname is typed with a full keyboard, and stays text", async (t) => {
  const player = await newPlayer(t, phone());
  const field = player.page.getByRole("textbox", { name: "Nickname" });
  await player.visit(LINK);
  await player.choose("Record");
  assert.equal(await field.getAttribute("inputmode"), "text");
  await field.tap();
  for (const nickname of ["张伟", "<i>milk</i>"]) {
    await field.clear();
    await player.page.keyboard.insertText(nickname);
    await player.choose("Save");
    await player.reload();
    await player.hears(nickname);
    assert.equal(await field.inputValue(), nickname);
  }
  assert.equal(await player.page.locator("i").count(), 0);
});
