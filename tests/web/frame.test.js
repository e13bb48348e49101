// The game in a frame of another site.

import assert from "node:assert/strict";
import * as hooks from "node:test";
import { test } from "node:test";

import { DESKTOP, ROUND, host, players } from "./support.js";

const newPlayer = players(hooks);

/** Opens a long page with the game out of sight, and returns the game's frame. */
async function embed(t, { page, site }) {
  const blog = await host();
  t.after(blog.close);
  const html = `<input><script>document.querySelector("input").focus()</script><div style="height: 900px"></div>
    <iframe src="${site.url}${ROUND.link}" width="360" height="560"></iframe><div style="height: 900px"></div>`;
  blog.intercept = (_, response) => response.setHeader("Content-Type", "text/html").end(html);
  await page.goto(blog.url);
  return page.frames()[1];
}

async function isUndisturbed(player) {
  await player.drawn();
  assert.deepEqual(await player.page.evaluate(() => [scrollY, document.activeElement.tagName]), [0, "INPUT"]);
}

test("play leaves the page around it where it is, and Share gives a link that opens the round", async (t) => {
  const player = await newPlayer(t, { ...DESKTOP, reducedMotion: "reduce", faulty: true });
  const { page, site } = player;
  const frame = await embed(t, player);
  await frame.locator("#cover").waitFor({ state: "hidden" });
  await isUndisturbed(player);
  await page.evaluate(() => scrollTo(0, 300));
  await page.mouse.click(14, 660);
  await page.keyboard.type(ROUND.win);
  await frame.locator("#status").getByText("You escaped!").waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  // Without leave to use the clipboard, Share moves the focus away and back.
  await page.keyboard.press("c");
  await frame.locator("#status").getByText("Copied").waitFor();
  await player.drawn();
  assert.equal(await page.evaluate(() => scrollY), 0);

  await page.locator("input").focus();
  await page.keyboard.press("ControlOrMeta+v");
  assert.equal((await page.locator("input").inputValue()).split(" ").at(-1), site.url + ROUND.link);
});

test("a failure takes neither the keys nor the view from that page", async (t) => {
  const player = await newPlayer(t, { ...DESKTOP, faulty: true });
  // Playwright tells every frame that it has the focus.
  await player.page.addInitScript(() => {
    if (window !== window.top) document.hasFocus = () => false;
  });
  player.site.intercept = (name, response) => name?.endsWith(".wasm") && response.writeHead(404).end();
  const frame = await embed(t, player);
  await frame.getByRole("button", { name: "Reload" }).waitFor();
  await isUndisturbed(player);
});
