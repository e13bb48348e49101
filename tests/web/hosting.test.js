// A site that is built to be hosted: with an address, a pack and a zip.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as hooks from "node:test";
import { test } from "node:test";

import { MAP, QUICK, ROUND, SITE, named, players, scratch, tools } from "./support.js";

const newPlayer = players(hooks);

const ADDRESS = "https://example.org/a&b";
const TITLE = `三年级 "></script><script>alert(1)</script> {{build}} "./main.js"`;

test("the zip is the whole site, which opens on its pack and shares its address from a frame", async (t) => {
  const folder = await scratch(t);
  const [pack, zip, site, unpacked] = ["pack.txt", "site.zip", "site", "unpacked"].map((name) => join(folder, name));
  await writeFile(pack, `${TITLE}\n${ROUND.link}\n${MAP.code} # <!-- <script>\n`);
  tools("web", "--url", ADDRESS, "--pack", pack, "--zip", zip, "--out", site);
  execFileSync("unzip", ["-q", zip, "-d", unpacked]);
  assert.deepEqual(await readdir(unpacked), await readdir(site));

  const player = await newPlayer(t, QUICK);
  const { page } = player;
  player.site.folder = unpacked;
  await player.visit();
  await player.hears(TITLE, "Solved 0/2");
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  assert.deepEqual([await tag("title"), await tag("url")], [`${TITLE} · 六边形追击 Hex Chase`, ADDRESS]);
  const picture = await readFile((await tag("image")).replace(ADDRESS, unpacked));
  const size = [picture.readUInt32BE(16), picture.readUInt32BE(20)].map(String);
  assert.deepEqual([await tag("image:width"), await tag("image:height")], size);

  await player.choose("Play round 1");
  await player.solve();
  await player.choose("Next round");
  await player.hears("2/2", "<!-- <script>");
  await player.visit("?again");
  await player.hears("Solved 1/2");

  const around = await page.context().newPage();
  await around.setContent(`<input><iframe src="${player.site.url}${ROUND.link}" width="300" height="500"></iframe>`);
  const frame = around.frameLocator("iframe");
  await frame.locator("#cover").waitFor({ state: "hidden" });
  await frame.locator("canvas").click({ position: { x: 4, y: 100 } });
  await around.keyboard.type(`${ROUND.win}c`);
  await frame.locator("#status").getByText("Copied").waitFor();
  await around.locator("input").focus();
  await around.keyboard.press("ControlOrMeta+v");
  assert.equal((await around.locator("input").inputValue()).split(" ").at(-1), ADDRESS + ROUND.link);

  // A later build without them leaves nothing of them behind.
  tools("web", "--out", site);
  assert.deepEqual(await readdir(site), await readdir(SITE));
});

test("the site has the notice of every library in its programs, of Rust's and of the fonts", async () => {
  const read = (pattern) => readFile(join(SITE, named(pattern)), "utf8");
  const [libraries, page] = [await read(/^licences\./), await read(/^index\.html$/)];
  const flags = ["--locked", "--target", "wasm32-unknown-unknown", "--edges", "normal,no-proc-macro", "--prefix", "none"];
  const tree = execFileSync("cargo", ["tree", ...flags], { encoding: "utf8" }).trim().split("\n").slice(1);
  const covered = [...libraries.matchAll(/^={80}\n(.*)\n\n\S/gm)].flatMap(([, names]) => names.split(", "));
  const compiled = tree.map((line) => line.split(" ").slice(0, 2).join(" ").replace(" v", " "));
  assert.deepEqual(new Set(covered), new Set(compiled));
  assert.match(await read(/^licence-rust\./), /Rust Standard Library[^]*dlmalloc/);
  assert.match(await read(/^licence-fonts\./), /SIL OPEN FONT LICENSE/i);
  for (const file of [/^licences\./, /^licence-rust\./, /^licence-fonts\./]) {
    assert.ok(page.includes(`<link rel="license" href="${named(file)}">`), String(file));
  }
});

test("macroquad's loader is shipped as it is", async () => {
  const question = ["metadata", "--locked", "--format-version", "1", "--filter-platform", "wasm32-unknown-unknown"];
  const { packages } = JSON.parse(execFileSync("cargo", question, { encoding: "utf8", maxBuffer: 1e8 }));
  const original = join(packages.find(({ name }) => name === "miniquad").manifest_path, "..", "js", "gl.js");
  assert.ok((await readFile(original)).equals(await readFile(join(SITE, named(/^gl\./)))));
});
