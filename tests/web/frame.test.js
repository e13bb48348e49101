// The game in a frame of another site.

import assert from "node:assert/strict";
import * as hooks from "node:test";
import { test } from "node:test";

import { DESKTOP, ROUND, host, players } from "./support.js";

const newPlayer = players(hooks);

/** Opens a page that has the keyboard in a field of its own, and returns the game's frame. */
async function embed(t, { page, site }) {
  const blog = await host();
  t.after(blog.close);
  const html = `<input><script>document.querySelector("input").focus()</script><br>
    <iframe src="${site.url}${ROUND.link}" width="360" height="560"></iframe>`;
  blog.intercept = (_, response) => response.setHeader("Content-Type", "text/html").end(html);
  // Chromium scrolls to no fixed element, so the calls that would scroll another browser are noted.
  await page.addInitScript(() => {
    const { focus } = HTMLElement.prototype;
    window.mayScroll = [];
    HTMLElement.prototype.focus = function (options) {
      window.mayScroll.push(!options?.preventScroll);
      focus.call(this, options);
    };
  });
  await page.goto(blog.url);
  return page.frames()[1];
}

const focused = ({ page }) => page.evaluate(() => document.activeElement.tagName);

test("the page around it keeps its keys and its place, and Share gives a link to the round", async (t) => {
  const player = await newPlayer(t, { ...DESKTOP, reducedMotion: "reduce", faulty: true });
  const { page, site } = player;
  const frame = await embed(t, player);
  await frame.locator("#cover").waitFor({ state: "hidden" });
  assert.equal(await focused(player), "INPUT");
  await page.mouse.click(14, 100);
  await page.keyboard.type(`${ROUND.win}c`);
  await frame.locator("#status").getByText("Copied").waitFor();
  assert.deepEqual(await frame.evaluate(() => [...new Set(window.mayScroll)]), [false]);

  await page.locator("input").focus();
  await page.keyboard.press("ControlOrMeta+v");
  assert.equal((await page.locator("input").inputValue()).split(" ").at(-1), site.url + ROUND.link);
});

test("a failure does not take the keys from that page", async (t) => {
  const player = await newPlayer(t, { ...DESKTOP, faulty: true });
  // Playwright tells every frame that it has the focus.
  await player.page.addInitScript(() => {
    if (window !== window.top) document.hasFocus = () => false;
  });
  player.site.intercept = (name, response) => name?.endsWith(".wasm") && response.writeHead(404).end();
  const frame = await embed(t, player);
  await frame.getByRole("button", { name: "Reload" }).waitFor();
  assert.equal(await focused(player), "INPUT");
});
