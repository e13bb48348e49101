// What only a phone has: gestures, its keyboard, a notch, and turning it over.

import assert from "node:assert/strict";
import * as hooks from "node:test";
import { test } from "node:test";

import { ROUND, phone, players } from "./support.js";

const newPlayer = players(hooks);

test("a drag, a second finger, a pinch or a cancelled touch neither moves nor scrolls", async (t) => {
  const player = await newPlayer(t, phone());
  await player.visit(ROUND.link);
  const devtools = await player.page.context().newCDPSession(player.page);
  const touch = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
  const cell = { ...(await player.findMove("d")), id: 0 };
  const other = { ...(await player.findMove("z")), id: 1 };
  const gestures = {
    drag: [["Start", cell], ["Move", { ...cell, x: cell.x + 18 }], ["End"]],
    swipe: [["Start", cell], ["Move", { ...cell, y: 20 }], ["Move", cell], ["End"]],
    second: [["Start", cell], ["Start", cell, other], ["End", other], ["End"]],
    pinch: [["Start", cell, other], ["Move", cell, { ...other, x: 300, y: 500 }], ["End"]],
    cancelled: [["Start", cell], ["Cancel"]],
  };
  for (const [name, steps] of Object.entries(gestures)) {
    for (const step of steps) await touch(...step);
    await player.drawn();
    assert.match(await player.status(), /Moves 0/, name);
  }
  await player.pointAt(cell);
  await player.pointAt(cell);
  await player.hears("Your turn", "Moves 1");
  const view = await player.page.evaluate(() => [visualViewport.scale, visualViewport.pageTop, scrollX]);
  assert.deepEqual(view, [1, 0, 0]);
});

test("a seed is typed, and a link pasted, into a real field", async (t) => {
  const player = await newPlayer(t, { ...phone(), permissions: ["clipboard-read", "clipboard-write"] });
  const { page } = player;
  const field = page.getByRole("textbox", { name: "Seed" });
  const hasKeyboard = () => field.evaluate((input) => input === document.activeElement);
  await player.visit();
  await player.choose("Difficulty: Hard");
  await field.tap();
  await page.keyboard.insertText("1.5");
  await player.choose("Start game");
  await player.hears("not a fraction");
  assert.ok(await hasKeyboard());
  assert.ok(await field.evaluate((input) => parseFloat(getComputedStyle(input).fontSize) >= 16));
  await field.fill("482913");
  await page.keyboard.press("Enter");
  await player.hears("Your turn. Tap a lit cell", "Hard", "Seed: 482913");
  assert.ok(await field.isHidden());

  await player.choose("Menu");
  assert.ok(!(await hasKeyboard()));
  await page.evaluate(() => navigator.clipboard.writeText("https://example.org/?seed=7&lang=zh"));
  await field.tap();
  await page.keyboard.press("ControlOrMeta+v");
  await player.choose("Start game");
  await player.hears("简单", "当前 seed：7。");
});

test("everything is 44 px and inside the safe area, at each scale and either way up", async (t) => {
  const player = await newPlayer(t, phone());
  const { page } = player;
  const devtools = await page.context().newCDPSession(page);
  for (const [width, height, scale, [top, right, bottom, left]] of [
    [360, 640, 1, [0, 0, 0, 0]],
    [390, 844, 3, [47, 0, 34, 0]],
    [844, 390, 2, [0, 47, 21, 47]],
    [412, 732, 2.625, [24, 0, 0, 0]],
  ]) {
    for (const query of ["", ROUND.link, `${ROUND.link}&moves=${ROUND.loss}`]) {
      // The page opens at another size and scale, and must follow the change.
      const metrics = { width: 400, height: 500, deviceScaleFactor: 1.25, mobile: true };
      await devtools.send("Emulation.setDeviceMetricsOverride", metrics);
      await player.visit(query);
      await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top, right, bottom, left } });
      await devtools.send("Emulation.setDeviceMetricsOverride", { ...metrics, width, height, deviceScaleFactor: scale });
      await page.waitForFunction((pixels) => document.querySelector("canvas").width === pixels, Math.round(width * scale));

      const boxes = await page
        .locator("#targets button, #seed:visible")
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      assert.ok(boxes.length >= 4);
      for (const box of boxes) {
        const where = `${JSON.stringify(box)} at ${width}x${height}${query}`;
        assert.ok(Math.min(box.width, box.height) > 43.9, where);
        assert.ok(box.top >= top && box.bottom <= height - bottom, where);
        assert.ok(box.left >= left && box.right <= width - right, where);
      }
    }
  }
});
