// The browser's Back, Forward and reload.

import assert from "node:assert/strict";
import * as hooks from "node:test";
import { test } from "node:test";

import { QUICK, ROUND, players } from "./support.js";

const newPlayer = players(hooks);
const PANEL = "Lure the guard away";
const PLANES = "Find the heads";

/** Takes a step through the history, and waits for the screen that says these words. */
async function step(player, way, ...words) {
  await player.page[way]();
  await player.ready();
  await player.hears(...words);
}

async function leaves({ page }) {
  await page.goBack();
  assert.equal(page.url(), "about:blank");
}

test("Back closes a sheet, then the round, and leaves only from the start panel", async (t) => {
  const player = await newPlayer(t, QUICK);
  await player.visit();
  await player.page.keyboard.type(`${ROUND.link}\nze`);
  await player.choose("Settings");
  await player.choose("Rules and keys");
  await player.isAtDepth(4);
  await step(player, "goBack", "Sound: on");
  await step(player, "goBack", "Your turn", "Moves 2");
  await step(player, "goBack", PANEL);
  await step(player, "goForward", "Your turn", "Moves 2");
  assert.equal(await player.query(), `${ROUND.link}&moves=ze`);
  await step(player, "goForward", "Sound: on");
  await player.page.evaluate(() => history.go(-2));
  await player.hears(PANEL);
  await leaves(player);
});

test("a jump forward over an entry brings back the round as it was last, also after a reload", async (t) => {
  const player = await newPlayer(t, QUICK);
  await player.visit(ROUND.link);
  await player.choose("Settings");
  await player.isAtDepth(3);
  await step(player, "goBack", "Your turn", "Moves 0");
  await player.walk("ze");
  await player.page.waitForURL(/moves=ze$/);
  await step(player, "goBack", PANEL);
  await step(player, "reload", PANEL);
  await player.page.evaluate(() => history.go(2));
  await player.hears("Sound: on");
  assert.match(await player.page.evaluate(() => history.state.bookmark), /chase-table .*"moves":"ze".*\n/);
});

test("the game's own way back takes the history along, however fast it is used", async (t) => {
  const player = await newPlayer(t, QUICK);
  const { page } = player;
  await player.visit(ROUND.link);
  await page.keyboard.press("k");
  await player.choose("Back");
  await player.isAtDepth(2);
  await step(player, "goForward", "Rules and keys");

  // The browser has no time to take a step between these.
  await page.evaluate(() => {
    for (let round = 0; round < 5; round++) {
      for (const key of ["Escape", "z", "u", "k"]) dispatchEvent(new KeyboardEvent("keydown", { key }));
    }
  });
  await player.choose("Back");
  await player.choose("Menu");
  await player.isAtDepth(1);
  await player.hears(PANEL);
  await leaves(player);
});

test("Forward and reload come back to a review, and Back still works after a reload", async (t) => {
  const player = await newPlayer(t, QUICK);
  await player.visit(`${ROUND.link}&moves=${ROUND.loss}`);
  await player.page.keyboard.press("v");
  await player.page.keyboard.press("ArrowLeft");
  await step(player, "reload", "Review: move 2 of 3");
  await step(player, "goBack", "You were caught");
  await step(player, "goBack", PANEL);
  await step(player, "reload", PANEL);
  await step(player, "goForward", "You were caught");
  await step(player, "goForward", "Review: move 2 of 3");
});

test("and to a lesson, which has no link", async (t) => {
  const player = await newPlayer(t, QUICK);
  await player.visit();
  await player.choose("Learn to play");
  await player.walk("e");
  const position = ["Tutorial 1/", "Thief at row 1, cell 1"];
  await step(player, "reload", ...position);
  await step(player, "goBack", PANEL);
  await step(player, "goForward", ...position);
});

test("the history leads through both games, and neither loses its place or the settings", async (t) => {
  const player = await newPlayer(t, QUICK);
  await player.visit(`${ROUND.link}&moves=ze`);
  for (const name of ["Menu", "More", "Planes", "New match", "Balanced", "Ready"]) await player.choose(name);
  await player.isAtDepth(3);
  await step(player, "reload", "Your turn", "Beginner");
  await player.page.keyboard.press("m");
  await step(player, "goBack", PLANES);
  await step(player, "goBack", PANEL);
  assert.equal(await player.query(), `${ROUND.link}&moves=ze`);
  await player.page.evaluate(() => history.go(2));
  await player.hears("Your turn", "Beginner");
  await player.page.evaluate(() => history.go(-2));
  await player.hears(PANEL);
  // For half a second after the last press, another counts as the rest of a double click.
  await player.page.waitForTimeout(550);
  for (const name of ["Resume", "Settings"]) await player.choose(name);
  await player.hears("Sound: off");
  await step(player, "goBack", "Your turn", "Moves 2");
  await step(player, "goBack", PANEL);
  await leaves(player);
});

test("a screen gets its entry after the browser has refused one, and a dropped step is got over", async (t) => {
  const player = await newPlayer(t, QUICK);
  const { page } = player;
  await player.visit(ROUND.link);
  await page.evaluate(() => (history.pushState = history.go = () => {}));
  await page.keyboard.press("k");
  await player.hears("Rules and keys");
  await player.isAtDepth(2);
  await page.evaluate(() => delete history.pushState);
  await player.isAtDepth(3);

  await player.choose("Back");
  await player.walk("z");
  await page.waitForURL(/moves=z$/);
  await player.isAtDepth(2);
});

test("in a frame the game adds nothing to the history, and a reload still comes back", async (t) => {
  const player = await newPlayer(t);
  const { page, site } = player;
  const outer = `<link rel="icon" href="data:,"><iframe src="./${ROUND.link}" width="400" height="560"></iframe>`;
  site.intercept = (name, response) => name === "outer" && response.setHeader("Content-Type", "text/html").end(outer);
  await page.goto(`${site.url}outer`);
  const button = (name) => page.frameLocator("iframe").getByRole("button", { name });
  await button("Settings").dispatchEvent("click");
  await button("Sound: on").waitFor();
  const inner = page.frames()[1];
  await Promise.all([inner.waitForNavigation(), inner.evaluate(() => location.reload())]);
  await button("Sound: on").waitFor();
  await leaves(player);
});
