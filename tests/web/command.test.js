// `tools web --out DIR --serve`, as a user runs it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, readFile, readdir, symlink, writeFile } from "node:fs/promises";
import { get } from "node:http";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { Player, ROUND, SITE, TOOLS, launch, scratch } from "./support.js";

test("it replaces only an old build, and serves only that folder", async (t) => {
  const parent = await scratch(t);
  const folder = join(parent, "my site");
  await mkdir(folder);
  const strangers = [".hidden", "CNAME", "notes.0123abcd.txt", "way-out"];
  for (const name of ["../secret", "hex-chase.0123abcd.wasm", ...strangers.slice(0, 3)]) {
    await writeFile(join(folder, name), "text");
  }
  await symlink(join(parent, "secret"), join(folder, "way-out"));

  const server = spawn(TOOLS, ["web", "--out", folder, "--serve", "--port", "0"], { cwd: "src" });
  t.after(() => server.kill());
  let notes = "";
  server.stderr.on("data", (text) => (notes += text));
  const [printed] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  const url = String(printed).trim();
  assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  assert.deepEqual((await readdir(folder)).sort(), [...(await readdir(SITE)), ...strangers].sort());

  // Unlike fetch, this sends a path as it is written.
  const statusOf = async (path, method = "GET") => {
    const [response] = await once(get(url, { path, method }), "response");
    return response.resume().statusCode;
  };
  assert.deepEqual([await statusOf("/CNAME?x=1"), await statusOf("/", "POST")], [200, 405]);
  for (const path of ["/../secret", "/%2e%2e%2fsecret", `/${parent}/secret`, "/way-out", "/.hidden", "/%00", "/none"]) {
    assert.equal(await statusOf(path), 404, path);
  }

  const browser = await launch();
  t.after(() => browser.close());
  const player = new Player(await browser.newPage({ locale: "en" }), { url });
  await player.visit(ROUND.link);
  await player.hears("Your turn");
  assert.deepEqual(player.faults, []);
  assert.match(notes, /: \d+ KB gzipped\n.*the chase needs \d+ KB and Planes \d+ KB/);
});

test("the site holds no path of the computer that built it", async () => {
  for (const name of await readdir(SITE)) {
    assert.ok(!(await readFile(join(SITE, name))).includes(`${homedir()}/`), name);
  }
});
