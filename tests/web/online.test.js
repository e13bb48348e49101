// Planes between two pages, through the real server.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import * as hooks from "node:test";
import { test } from "node:test";

import { QUICK, SERVER, SITE, phone, players, scratch, tools, until } from "./support.js";

const newPlayer = players(hooks);
const PHONE = { ...phone(), reducedMotion: "reduce" };
const LINK = "?game=planes";

/** The server, on a free port and a database of its own, until the test ends. */
async function serve(t, ...flags) {
  const database = `sqlite://${join(await scratch(t), "planes.db")}`;
  const child = spawn(SERVER, ["--listen", "127.0.0.1:0", "--database", database, ...flags], { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => child.kill("SIGKILL"));
  const [line] = await once(createInterface(child.stdout), "line");
  return { url: JSON.parse(line).url };
}

async function chooseAll(player, ...names) {
  for (const name of names) await player.choose(name);
}

/** A hidden page gets no animation frames. It gets none here either, until it is reloaded. */
async function setHidden(player, isHidden) {
  await player.page.evaluate((hidden) => {
    window.requestAnimationFrame = () => 0;
    Object.defineProperties(document, {
      hidden: { value: hidden, configurable: true },
      visibilityState: { value: hidden ? "hidden" : "visible", configurable: true },
    });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
}

/** The heads of a player's own planes, as a screen reader finds them. */
async function heads(player) {
  const own = await player.page.locator("#map li", { hasText: /^(My planes|我的飞机)/ }).first().textContent();
  return own.match(/[A-J]\d+/g);
}

test("two phones play a whole match, through a chat's link, a reload and Back", async (t) => {
  const server = await serve(t, "--web", SITE);
  const [host, friend] = [await newPlayer(t, { ...PHONE, locale: "zh-CN" }), await newPlayer(t, PHONE)];
  for (const player of [host, friend]) player.site.url = server.url;
  await host.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await host.visit(LINK);
  await host.choose("战绩");
  await host.page.getByRole("textbox").fill("<i>小鱼儿</i>");
  await chooseAll(host, "返回", "联机");
  await host.hears("你是 <i>小鱼儿</i>");
  await chooseAll(host, "创建房间", "创建$");
  await host.hears("等待对手加入");
  await host.choose("复制邀请");
  const link = (await host.page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1);
  assert.equal(link, server.url + (await host.query()));

  await friend.page.goto(`${link}快来！`);
  await friend.hears("Against <i>小鱼儿</i>");
  await chooseAll(friend, "Scattered", "Ready");
  await chooseAll(host, "靠边", "准备好了");
  await host.hears("你的回合");
  const [ones, twos] = [await heads(host), await heads(friend)];
  const fire = async (player, cell, button) => {
    await player.hears(player === host ? "你的回合" : "Your turn");
    await player.pointAt(await player.findCell(cell));
    if (player === host) await friend.hears(`They aim at ${cell}`);
    await player.choose(button);
  };
  const title = await friend.page.title();
  await setHidden(friend, true);
  await host.pointAt(await host.findCell(twos[0]));
  await host.choose("向");
  await until(async () => (await friend.page.title()) === `Your turn · ${title}`);
  await setHidden(friend, false);
  assert.equal(await friend.page.title(), title);
  await friend.reload();
  await fire(friend, ones[0], "Fire at");

  await friend.page.keyboard.press("t");
  assert.equal(await friend.page.getByRole("textbox").inputValue(), "");
  await friend.page.getByRole("textbox").fill("<img src=x onerror=alert(1)> 好准");
  await friend.page.keyboard.press("Enter");
  await host.hears("<img src=x onerror=alert(1)> 好准");
  await friend.page.goBack();
  await friend.hears("Their turn");
  await fire(host, twos[1], "向");

  // Back to the menu closes the socket, and keeps the seat.
  await friend.page.evaluate(() => history.go(-2));
  await host.hears("不在线");
  await friend.choose("Online");
  await fire(friend, ones[1], "Fire at");
  await fire(host, twos[2], "向");
  await host.hears("你赢了");
  await friend.hears("You lose", "found all three in 3 shots");
  await friend.choose("Review");
  await friend.hears("Review: 1 of 5");
  for (const { page } of [host, friend]) assert.equal(await page.locator("i, img").count(), 0);
});

test("a hidden page mends its connection, though it gets no frames", async (t) => {
  const [player, server] = [await newPlayer(t, QUICK), await serve(t, "--web", SITE)];
  player.site.url = server.url;
  const sockets = [];
  await player.page.routeWebSocket(/ws$/, (socket) => sockets.push([socket, socket.connectToServer()]));
  await player.visit(LINK);
  await player.choose("Online");
  await player.hears("You are");
  await setHidden(player, true);
  for (const side of sockets[0]) await side.close();
  await until(() => sockets.length === 2);
});

test("a page with no server says so, and plays offline as before", async (t) => {
  const player = await newPlayer(t, { ...QUICK, faulty: true });
  await player.visit(`${LINK}&room=482913`);
  await player.hears("This site has no server behind it");
  await chooseAll(player, "Back", "New match");
  await player.hears("Place planes");
  assert.deepEqual(player.faults.filter((fault) => !/WebSocket|404/.test(fault)), []);
});

test("a static site reaches the server that it was built with, if that names its origin", async (t) => {
  const [named, stranger] = [await newPlayer(t, QUICK), await newPlayer(t, { ...QUICK, faulty: true })];
  const [server, folder] = [await serve(t, "--origin", named.site.url), await scratch(t)];
  tools("web", "--out", folder, "--server", server.url);
  for (const player of [named, stranger]) {
    player.site.folder = folder;
    await player.visit(LINK);
    await player.choose("Online");
  }
  await named.hears("You are Pilot");
  await stranger.hears("The server takes no players from this site");
});

test("a quick match is rated, and its account is saved as a file and signed in elsewhere", async (t) => {
  const server = await serve(t, "--web", SITE);
  const pair = [await newPlayer(t, QUICK), await newPlayer(t, QUICK)];
  const all = (act) => Promise.all(pair.map(act));
  await all(async (player) => {
    player.site.url = server.url;
    await player.visit(LINK);
    await chooseAll(player, "Online", "Quick match", "Scattered", "Ready");
    await player.hears(" turn");
  });
  if (!(await pair[0].status()).includes("Your turn")) pair.reverse();
  for (const player of pair) {
    await player.hears("Your turn");
    await player.pointAt(await player.findCell("E5"));
    await player.choose("Fire at");
  }
  const [winner, loser] = pair;
  await loser.hears("Their turn");
  await chooseAll(loser, "Resign", "Resign");
  await winner.hears("You win", "Rating +162");

  await all((player) => chooseAll(player, "Back", "Account", "Manage"));
  const [download] = await Promise.all([winner.page.waitForEvent("download"), winner.choose("Download my data")]);
  assert.equal(JSON.parse(await readFile(await download.path(), "utf8")).matches[0].state.reason, "resigned");
  await Promise.all([winner.choose("Get a sign-in code"), loser.choose("Enter a sign-in code")]);
  await until(async () => /\d{3} \d{3}/.test(await winner.status()));
  await loser.page.getByRole("textbox").fill((await winner.status()).match(/\d{3} \d{3} \d{3} \d{3}/)[0]);
  await loser.choose("Sign in");
  await loser.hears("Rating 1662");
  await loser.reload();
  await loser.choose("Rankings");
  await loser.hears("Your rating is provisional");
});
