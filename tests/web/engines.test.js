// Both games in WebKit, which every browser on an iPhone uses, and in Firefox.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { openFirefox, openWebKit } from "./engines.js";
import { ROUND, host, until } from "./support.js";

/** Waits until the status holds all these words. */
async function hears(browser, ...words) {
  let status = "";
  const holds = async () => {
    status = await browser.evaluate(() => document.querySelector("#status")?.textContent ?? "");
    return words.every((word) => status.includes(word));
  };
  await until(holds).catch((fault) => assert.fail(`${JSON.stringify(words)} is not in "${status}": ${fault}`));
}

/** The middle of the button whose name matches. */
async function find(browser, pattern) {
  const middle = (pattern) => {
    const isNamed = (button) => new RegExp(pattern).test(button.textContent);
    const box = [...document.querySelectorAll("#targets button")].find(isNamed)?.getBoundingClientRect();
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  let at = null;
  await until(async () => (at = await browser.evaluate(middle, pattern)));
  return at;
}

/** Presses a button, after the half second in which its place ignores a second press. */
async function choose(browser, name) {
  const at = await find(browser, `^${name}`);
  await sleep(550);
  await browser.click(at);
}

/** Waits until the page has a patch of this colour, which only the canvas can have drawn. */
function shows(browser, colour) {
  const onlyThat = ["png:-", "-alpha", "off", "-fill", "black", "-fuzz", "4%", "+opaque", colour, "-threshold", "0"];
  return until(async () => {
    const input = await browser.screenshot();
    return Number(execFileSync("convert", [...onlyThat, "-format", "%[fx:mean*w*h]", "info:"], { input })) > 100;
  });
}

const THIEFS_HOOD = "#3fd6c0";

for (const [name, open] of Object.entries({ WebKit: openWebKit, Firefox: openFirefox })) {
  describe(name, () => {
    test("a round from a link is won through a reload, and shots of Planes are answered", async (t) => {
      const [browser, site] = [await open(t), await host()];
      t.after(site.close);
      await browser.visit(`${site.url}${ROUND.link}&lang=en`);
      await hears(browser, "Your turn", "Moves 0");
      await shows(browser, THIEFS_HOOD);
      for (const [made, key] of [...ROUND.win.slice(0, 3)].entries()) {
        await browser.click(await find(browser, `^${key.toUpperCase()} `));
        // Until the click has arrived, the buttons are still those of the last position.
        await hears(browser, "Your turn", `Moves ${made + 1}`);
      }
      await until(async () => (await browser.evaluate(() => location.search)).includes("moves=zed"));

      await browser.reload();
      await hears(browser, "Your turn", "Moves 3");
      for (const key of ROUND.win.slice(3)) await browser.press(key);
      await hears(browser, "You escaped!");

      for (const name of ["Menu", "More", "Planes", "New match", "Scattered", "Ready"]) await choose(browser, name);
      for (const [shots, cell] of ["A1", "J1", "A10"].entries()) {
        await hears(browser, "Your turn", `Shots ${shots}`);
        await browser.click(await find(browser, `^${cell}$`));
        await choose(browser, `Fire at ${cell}`);
      }
      await hears(browser, "Your turn", "Shots 3");
      assert.deepEqual(browser.alerts, []);
    });
  });
}
