// Lists that scroll, the reader's size of text, and the inputs over text fields.

import assert from "node:assert/strict";
import * as hooks from "node:test";
import { test } from "node:test";

import { QUICK, ROUND, named, phone, players } from "./support.js";

const newPlayer = players(hooks);

/** Chooses the default font size, as the browser's settings do. */
async function setFontSize({ page }, standard) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard } });
}

test("the wheel, a finger and the page keys each scroll a list to its ends", async (t) => {
  const player = await newPlayer(t, { ...phone(), ...QUICK });
  const { page } = player;
  const devtools = await page.context().newCDPSession(page);
  const drag = async (from, to) => {
    for (const [type, ...ys] of [["Start", from], ["Move", (from + to) / 2], ["Move", to], ["End"]]) {
      const touchPoints = ys.map((y) => ({ x: 180, y }));
      await devtools.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
    }
  };
  const wheel = async (distance) => {
    await page.evaluate(() => void (window.turned = new Promise((done) => addEventListener("wheel", done))));
    await page.mouse.wheel(0, distance);
    await page.evaluate(() => window.turned);
  };
  const picture = async () => (await player.drawn(), (await page.screenshot()).toString("base64"));
  await player.visit("?game=planes");
  for (const name of ["Record", "Awards"]) await player.choose(name);
  await page.mouse.move(180, 300);

  const pictures = [await picture()];
  for (const scroll of [
    () => wheel(1000),
    () => wheel(-1000),
    () => drag(530, 130),
    () => drag(130, 530),
    () => page.keyboard.press("PageDown"),
    () => page.keyboard.press("PageUp"),
  ]) {
    await scroll();
    pictures.push(await picture());
  }
  assert.deepEqual(pictures.map((it) => pictures.indexOf(it)), [0, 1, 0, 1, 0, 1, 0]);
});

test("text follows the browser's default font size, from 100% up to 150%", async (t) => {
  const player = await newPlayer(t, { viewport: { width: 600, height: 700 }, reducedMotion: "reduce" });
  const sizes = [];
  for (const [standard, percent] of [[16, 100], [12, 100], [20, 125], [24, 150], [40, 150]]) {
    await setFontSize(player, standard);
    await player.visit(`?size=${standard}`);
    sizes.push(await player.page.locator("#seed").evaluate((input) => parseFloat(input.style.fontSize)));
    await player.choose("Settings");
    await player.hears(`Text size: ${percent}%`);
  }
  assert.deepEqual(sizes.map((size) => Math.round((100 * size) / sizes[0])), [100, 100, 125, 150, 150]);
});

test("a screen reader can press a button that has scrolled out of sight", async (t) => {
  const player = await newPlayer(t, { viewport: { width: 320, height: 440 }, reducedMotion: "reduce" });
  await setFontSize(player, 24);
  await player.visit();
  const more = player.page.getByRole("button", { name: "More" });
  assert.equal(await more.evaluate((button) => button.style.height), "0px");
  await more.dispatchEvent("click");
  await player.hears("Rated play");
});

test("only a user's text needs the system's fonts, in either game", async (t) => {
  const player = await newPlayer(t, { ...QUICK, locale: "zh-CN" });
  const { page } = player;
  await page.addInitScript(() => {
    const draw = CanvasRenderingContext2D.prototype.fillText;
    window.lines = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.lines.add(text);
      draw.call(this, text, ...place);
    };
  });
  await player.visit(`${ROUND.link}&moves=${ROUND.loss}`);
  await player.takeFonts();
  await page.evaluate(() => window.lines.clear());
  for (const name of ["复盘", "设置", "规则"]) await player.choose(name);
  await page.evaluate(() => history.go(-4));
  for (const name of ["更多", "炸飞机", "选项", "返回", "战绩", "成就", "飞行员"]) await player.choose(name);
  await page.getByRole("textbox").fill("张伟");
  await player.choose("保存");
  await player.drawn();
  assert.deepEqual(await page.evaluate(() => [...window.lines]), ["张伟"]);
});

test("each of several fields has its own input, and a list cuts one off", async (t) => {
  const player = await newPlayer(t, QUICK);
  const { page } = player;
  await player.visitWithoutMain();
  await page.evaluate(async (script) => {
    const { listenToFields, showFields } = await import(script);
    const field = (label, y, shownHeight) => {
      const area = { x: 10, y, w: 200, h: 44 };
      return { area, shown: { ...area, h: shownHeight }, label, font_size: 20, content: label, focused: false };
    };
    window.events = [];
    listenToFields((event) => void window.events.push(event));
    window.show = (count) => showFields([field("Name", 10, 44), field("Room", 60, 20)].slice(0, count));
    window.show(2);
    window.cover.lift();
  }, named(/^field\./));

  await page.mouse.click(190, 30);
  await page.mouse.click(190, 70);
  await page.keyboard.type("2");
  await page.mouse.click(190, 95);
  assert.deepEqual(await page.evaluate(() => window.events), [
    { FieldFocus: 0 },
    { FieldFocus: 1 },
    { FieldFocus: 1 },
    { FieldContent: [1, "Room2"] },
    { FieldFocus: null },
  ]);
  await page.evaluate(() => window.show(1));
  assert.deepEqual(await page.getByRole("textbox").evaluateAll((all) => all.map(({ id }) => id)), ["seed"]);
});
