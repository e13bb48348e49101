// Whole rounds in the page: by mouse, by finger and by keys.

import assert from "node:assert/strict";
import * as hooks from "node:test";
import { test } from "node:test";

import { DESKTOP, ROUND, phone, players } from "./support.js";

const newPlayer = players(hooks);

for (const [name, device] of [
  ["mouse", DESKTOP],
  ["touch, upright", phone(320, 568, 2)],
  ["touch, on its side", phone(568, 320, 1.5)],
]) {
  test(`lose, retry and win by ${name}`, async (t) => {
    const player = await newPlayer(t, device);
    await player.visit(ROUND.link);
    await player.walk(ROUND.loss);
    await player.hears("You were caught", "Moves 3", "Wins: 0");
    await player.choose("Retry");
    await player.hears("Your turn", "Moves 0", "Seed: 482913");
    await player.walk(ROUND.win);
    await player.hears("You escaped!", "Moves 8", "Wins: 1");
    await player.choose("Next round");
    await player.hears("Your turn", "Hard · Moves 0", "Wins: 1");
    assert.doesNotMatch(await player.status(), /482913/);
  });
}

test("lose, retry and win by keys, with no click first", async (t) => {
  const player = await newPlayer(t, { ...DESKTOP, locale: "zh-CN" });
  const { keyboard } = player.page;
  await player.visit();
  await player.hears("六边形追击");
  for (const key of ["ArrowDown", "ArrowDown"]) await keyboard.press(key);
  await keyboard.type(`4829139`);
  for (const key of ["Backspace", "Enter"]) await keyboard.press(key);
  await keyboard.type(ROUND.loss);
  await player.hears("你被抓住了", "当前 seed：482913");
  await keyboard.press("Enter");
  await keyboard.type(ROUND.win.toUpperCase());
  await player.hears("成功逃脱！", "成功次数：1");
  assert.equal(await player.page.locator("#status").getAttribute("aria-live"), "polite");

  await keyboard.press("Shift+Tab");
  await player.hears("焦点：设置");
  for (const key of ["Space", "Tab", "Tab", "Enter", "Escape"]) await keyboard.press(key);
  await player.hears("You escaped!");
  assert.equal(await player.page.locator("html").getAttribute("lang"), "en");
});

test("a held key, and the browser's shortcuts, make no moves", async (t) => {
  const player = await newPlayer(t);
  const { keyboard } = player.page;
  await player.visit(ROUND.link);
  for (let repeat = 0; repeat < 3; repeat++) await keyboard.down("d");
  await keyboard.up("d");
  for (const chord of ["Meta+r", "Control+a", "Alt+n"]) await keyboard.press(chord);
  await player.hears("Your turn", "Moves 1", "Seed: 482913");
  // The key in the place of D, on a Russian keyboard.
  await player.page.dispatchEvent("#glcanvas", "keydown", { key: "в", code: "KeyD" });
  await player.hears("Moves 2");
});

test("Tab passes through the seed field, and a paste or an input method fills it", async (t) => {
  const player = await newPlayer(t, { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  const { page } = player;
  const isEditing = () => page.evaluate(() => document.activeElement.id === "seed");
  await player.visit();
  for (let presses = 0; presses < 6; presses++) await page.keyboard.press("Tab");
  assert.ok(await isEditing());
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.imeSetComposition", { text: "４", selectionStart: 1, selectionEnd: 1 });
  await devtools.send("Input.insertText", { text: "４２" });
  await page.keyboard.press("Tab");
  assert.ok(!(await isEditing()));
  await player.hears("Focus: Start game");
  await page.keyboard.press("Enter");
  await player.hears("Seed: 42.");

  await page.keyboard.press("Escape");
  await page.evaluate(() => navigator.clipboard.writeText("Seed: 77\n"));
  await page.keyboard.press("ControlOrMeta+v");
  await page.keyboard.press("Enter");
  await player.hears("Seed: 77.");
});

test("in a frame, Tab leads through the game and out again", async (t) => {
  const player = await newPlayer(t);
  const { page, site } = player;
  const outer = `<link rel="icon" href="data:,"><iframe src="./" width="500" height="500"></iframe><input>`;
  site.intercept = (name, response) => name === "outer" && response.setHeader("Content-Type", "text/html").end(outer);
  await page.goto(`${site.url}outer`);
  await page.frameLocator("iframe").getByRole("button", { name: "Start game" }).waitFor();
  await page.mouse.click(12, 300);
  const places = [];
  for (let presses = 0; presses < 11; presses++) {
    await page.keyboard.press("Tab");
    places.push(await page.evaluate(() => document.activeElement.tagName));
  }
  assert.deepEqual(places, [...Array(10).fill("IFRAME"), "INPUT"]);
});

test("a screen reader can press the buttons and read the map", async (t) => {
  const player = await newPlayer(t);
  await player.visit(ROUND.link);
  await player.page.getByRole("button", { name: "Z down-left" }).dispatchEvent("click");
  await player.hears("Your turn", "Thief at row 2, cell 1", "Moves 1");
  // The button goes with its move, so a second Enter finds no other move in its place.
  await player.page.getByRole("button", { name: "Z down-left" }).focus();
  for (const key of ["Enter", "Enter"]) await player.page.keyboard.press(key);
  await player.hears("Your turn", "Thief at row 3, cell 1", "Moves 2");
  assert.equal(await player.page.getByRole("listitem").count(), 30);
});

test("the canvas shows the round, and a move changes it", async (t) => {
  const player = await newPlayer(t, phone(360, 640, 3));
  await player.visit(ROUND.link);
  const colourAt = async ({ x, y }) => {
    const png = await player.page.screenshot({ clip: { x, y, width: 1, height: 1 } });
    return player.page.evaluate(async (bytes) => {
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return [...pen.getImageData(0, 0, 1, 1).data];
    }, [...png]);
  };
  const [right, down] = [await player.findMove("d"), await player.findMove("z")];
  const MARK = [0xd6, 0xff, 0xf8, 0xff];
  assert.deepEqual([await colourAt(right), await colourAt(down)], [MARK, MARK]);
  await player.walk("d");
  await player.hears("Your turn", "Moves 1");
  assert.notDeepEqual(await colourAt(down), MARK);
});

test("with reduced motion a move is over at once", async (t) => {
  for (const [reducedMotion, first] of [["reduce", /^Your turn/], ["no-preference", /^Guard closing in/]]) {
    const player = await newPlayer(t, { ...DESKTOP, reducedMotion });
    await player.visit(ROUND.link);
    const status = await player.page.evaluate(() => {
      dispatchEvent(new KeyboardEvent("keydown", { key: "z" }));
      return document.querySelector("#status").textContent;
    });
    assert.match(status, first);
    assert.match(status, /Moves 1/);
  }
});
