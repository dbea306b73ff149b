// The site as an app: installing it, playing offline, updates, backups and links.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { HOME, desktop, down, event, files, frames, open, openTab, press, shoot, site, skipTheWelcome, snap, stored, unplug } from "./site.mjs";

const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
const up = (rows) => Array(rows).fill("ArrowUp");
const atHome = (page) => page.locator("#cover").waitFor({ state: "hidden" });
const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const noticed = (page, text) => page.waitForFunction((text) => document.getElementById("notice").textContent.includes(text), text);

/** Presses the row that has the focus, and picks a file. */
async function pick(page, name, contents) {
  const asked = page.waitForEvent("filechooser");
  await press(page, "Enter");
  await (await asked).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
}

/** Until the test ends, the server has a build in which one script has a line more. */
function deploy(t, script, line) {
  const before = new Map(files);
  t.after(() => before.forEach((bytes, name) => files.set(name, bytes)));
  const hash = () => createHash("sha256").update(files.get(script)).digest("base64");
  const old = hash();
  files.set(script, Buffer.from(`${files.get(script)}\n${line}\n`));
  files.set("offline.js", Buffer.from(String(files.get("offline.js")).replace(old, hash()).replace('"version":"', '"version":"next')));
}

for (const folder of ["", "marks/"]) {
  test(`the page at /${folder} can be installed, and a link to it has a title and a picture`, async (t) => {
    const page = await open(t, folder, PHONE);
    const browser = await page.context().newCDPSession(page);
    const { errors, data } = await browser.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    const { icons, display } = JSON.parse(data);
    assert.notEqual(display, "browser");
    for (const size of [192, 512]) {
      const icon = icons.find(({ sizes }) => sizes === `${size}x${size}`);
      assert.equal(PNG.sync.read(files.get(folder + icon.src)).width, size);
    }
    // An app that shows a link runs no script.
    const html = String(files.get(`${folder}index.html`));
    assert.match(html, /property="og:title" content="\w/);
    assert.ok(files.has(folder + html.match(/property="og:image" content="(.*?)"/)[1]));
  });
}

test("after one visit the game opens any link offline, and asks to keep its storage once there is an arrow", async (t) => {
  const count = () => isSecureContext && (navigator.storage.persist = async () => (window.asked = (window.asked ?? 0) + 1) < 0);
  const page = await open(t, "", {}, count);
  await isControlled(page);
  assert.equal(await page.evaluate(() => window.asked), undefined);
  unplug(t);
  await page.goto(`${site}?mode=course&station=1`);
  await event(page, "ready");
  await shoot(page);
  await shoot(page);
  assert.equal(await page.evaluate(() => window.asked), 1);
});

test("an update waits until the game has been closed, and then comes whole", async (t) => {
  const page = await open(t, "?seed=7");
  await isControlled(page);
  deploy(t, "words.js", "globalThis.isUpdated = true;");
  await page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    while (!registration.waiting) await new Promise((done) => setTimeout(done, 50));
  });
  assert.equal((await shoot(page)).arrows, 1);
  const second = await openTab(page.context(), "?seed=8");
  await event(second, "ready");
  assert.equal(await second.evaluate(() => window.isUpdated), undefined);

  await second.close();
  unplug(t);
  // The browser takes a moment to see that the last tab has gone.
  for (let tries = 0; tries < 20 && !(await page.evaluate(() => window.isUpdated)); tries++) {
    await page.goto("about:blank");
    await page.waitForTimeout(500);
    await page.goto(`${site}?seed=7`);
    assert.equal((await event(page, "ready")).arrows, 1);
  }
  assert.equal(await page.evaluate(() => window.isUpdated), true);
});

test("a backup goes from the desktop to a browser and back, and a damaged one changes nothing", async (t) => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "windage-"));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  const data = ["--data-dir", path.join(folder, "data")];
  for (const flags of [["--station", "1"], []]) desktop(["play", "--text", "--events", ...data, ...flags], "0 0\n".repeat(3));
  execFileSync(process.env.WINDAGE, ["backup", path.join(folder, "all.json"), ...data]);
  const backup = fs.readFileSync(path.join(folder, "all.json"), "utf8");

  const page = await open(t, "?lang=en", PHONE);
  await event(page, "ready");
  await press(page, HOME, down(8), "Enter", up(2), "Enter", down(1));
  await frames(page);
  await snap(page, "backup");
  const before = await stored(page);
  await pick(page, "all.json", backup.slice(0, -50));
  await noticed(page, "damaged");
  assert.deepEqual(await stored(page), before);
  await pick(page, "all.json", backup);
  await noticed(page, "New games: 2");
  await frames(page);
  await snap(page, "restored");
  await press(page, "Escape");
  await frames(page);
  await snap(page, "home-with-something-to-lose");
  await press(page, "p");
  assert.equal((await shoot(page)).arrows, 4);

  const downloading = page.waitForEvent("download");
  await press(page, HOME, down(8), "Enter", up(2), "Enter", "Enter");
  const [restored] = desktop(["restore", await (await downloading).path(), "--json", ...data]);
  assert.deepEqual(restored, { games: 1, known: 1, left_out: 0 });
  assert.deepEqual(desktop(["games", "--json", ...data])[0].games.map((game) => game.arrows), [4, 3]);
});

test("a station's file is picked and played, and its game goes on after a reload", async (t) => {
  const gong = fs.readFileSync(new URL("../../samples/gong.toml", import.meta.url), "utf8");
  const page = await open(t, "", PHONE);
  await skipTheWelcome(page);
  await press(page, down(8), "Enter", up(3));
  await pick(page, "gong.toml", gong.replace("view = 3", "view = -3"));
  await noticed(page, "gong.toml, line 6");
  await pick(page, "gong.toml", gong.replace("The gong", "<b>铜锣</b> and a long name for a gong"));
  assert.equal((await event(page, "ready")).measure, "swing");
  await frames(page);
  await snap(page, "own-station");
  await shoot(page);
  await page.reload();
  await atHome(page);
  await press(page, down(8), "Enter", "Enter", "Enter");
  assert.equal((await event(page, "ready")).arrows, 1);
});

for (const [where, prepare] of [
  ["refuses", () => isSecureContext && (navigator.clipboard.writeText = () => Promise.reject(new Error("no")))],
  ["is missing, as on plain http", () => delete Navigator.prototype.clipboard],
]) {
  test(`a link is shown, to copy by hand, where the clipboard ${where}`, async (t) => {
    const page = await open(t, "?seed=5", { viewport: PHONE.viewport }, prepare);
    await event(page, "ready");
    await press(page, "Escape", down(4), "Enter");
    await page.getByRole("dialog").waitFor();
    await snap(page, "copy-by-hand");
    assert.ok((await page.getByRole("textbox").inputValue()).endsWith(page.url()));
    await page.getByRole("button", { name: "Close" }).click();
    await page.waitForFunction(() => document.activeElement.tagName === "CANVAS");
  });
}
