// Plays the built site in real Chromium, served on loopback from a sub-path.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const DIST = fileURLToPath(new URL("../../dist/", import.meta.url));
const FOLDER = "/some/sub/path/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
const files = new Map(fs.readdirSync(DIST).map((name) => [name, fs.readFileSync(DIST + name)]));
let server, browser, site;

before(async () => {
  server = http.createServer((request, response) => {
    const name = new URL(request.url, site).pathname.replace(FOLDER, "") || "index.html";
    response.writeHead(files.has(name) ? 200 : 404, { "content-type": TYPES[path.extname(name)] ?? "text/plain" });
    response.end(files.get(name));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  const onPath = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, "chromium")).find(fs.existsSync);
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath, args });
});

after(async () => {
  await browser?.close();
  server.close();
});

/** Opens the game in a new profile. The test fails if the page throws, or asks for anything but its own files. */
async function open(t, query, options = {}, prepare = () => {}) {
  const context = await browser.newContext({ viewport: { width: 640, height: 400 }, ...options });
  context.setDefaultTimeout(120_000);
  const faults = [];
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await context.addInitScript(() => {
    Object.assign(window, { events: [], sounds: [] });
    addEventListener("windage", (event) => events.push(event.detail));
    window.AudioContext = class extends AudioContext {
      constructor(...given) {
        super(...given);
        sounds.push(this);
      }
    };
  });
  await context.addInitScript(prepare);
  context.on("request", (request) => request.url().startsWith(site) || /^(data|blob):/.test(request.url()) || faults.push(request.url()));
  context.on("weberror", (fault) => faults.push(fault.error().message));
  const page = await context.newPage();
  await page.goto(site + query);
  return page;
}

/** Waits for the nth event of a kind since the page loaded. */
async function event(page, kind, nth = 1) {
  const found = await page.waitForFunction(([kind, nth]) => events.filter((one) => one.event === kind)[nth - 1], [kind, nth]);
  return found.jsonValue();
}

/** Waits out a full draw by the game's own frames, however slowly they come. */
function fullDraw(page) {
  return page.evaluate(async () => {
    for (let held = 0, last = performance.now(); held < 1300; last = performance.now()) {
      await new Promise(requestAnimationFrame);
      held += Math.min(performance.now() - last, 250);
    }
  });
}

async function shootByKey(page) {
  await page.keyboard.down("Space");
  await fullDraw(page);
  await page.keyboard.up("Space");
}

async function snap(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${name}.png`) });
}

test("the site is at most 10 MB compressed", () => {
  assert.ok([...files.values()].reduce((sum, bytes) => sum + gzipSync(bytes).length, 0) <= 10e6);
});

test("shots by mouse and touch survive a reload with the settings, and match on the desktop", async (t) => {
  const page = await open(t, "?seed=7&difficulty=easy&lang=en", { hasTouch: true });
  assert.equal((await event(page, "ready")).distance_m, 30);
  assert.equal(await page.evaluate(() => sounds.length), 0);

  await page.mouse.move(320, 200);
  await page.mouse.down();
  await fullDraw(page);
  await snap(page, "full-draw");
  await page.mouse.up();
  const first = await event(page, "hit");
  assert.equal(first.hit, "face");
  await page.waitForFunction(() => sounds[0]?.state === "running");

  await event(page, "ready", 2);
  const fingers = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => fingers.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 320, y: 250 });
  await fullDraw(page);
  await touch("touchMove", { x: 320, y: 220 });
  await touch("touchEnd");
  const second = await event(page, "hit", 2);
  assert.ok(second.why.hold.up_m > first.why.hold.up_m + 0.02, "sliding a finger up raises the aim");
  assert.equal(await page.getByRole("status").textContent(), `Total ${first.score + second.score}, arrows 2`);

  // The volume is the tenth row of the menu. It is turned down once on each side of a reload.
  const quieter = async () => {
    for (const key of ["Escape", ...Array(9).fill("ArrowDown"), "ArrowLeft", "Escape"]) await page.keyboard.press(key);
  };
  await page.reload();
  await event(page, "ready");
  await quieter();
  await page.reload();
  const again = await event(page, "ready");
  assert.deepEqual([again.arrows, again.total], [2, second.total]);

  await quieter();
  assert.equal(await page.evaluate(() => JSON.parse(localStorage.getItem("windage.settings")).volume), 5);

  // The download is the last row of the menu but one.
  const downloading = page.waitForEvent("download");
  for (const key of ["Escape", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  const report = execFileSync(process.env.WINDAGE, ["replay", await (await downloading).path(), "--json"]);
  assert.deepEqual(JSON.parse(report), { arrows: 2, total: second.total, matches: true });
  await snap(page, "menu");
});

test("a bad link and refused storage still play, on a phone held either way", async (t) => {
  const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 };
  const page = await open(t, "?seed=banana&difficulty=%3Cb%3E&lang=zh", phone, () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  assert.equal((await event(page, "ready")).distance_m, 40);
  await snap(page, "upright");
  assert.ok(await page.evaluate(() => document.querySelector("canvas").width > 2 * innerWidth));

  // A tap on the Menu button, in the corner, and another on New round, the sixth row of sixteen.
  await page.touchscreen.tap(325, 615);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await page.touchscreen.tap(100, 248);
  await event(page, "ready", 2);
  await page.setViewportSize({ width: 640, height: 360 });
  await page.waitForFunction(() => {
    const { width, height, clientWidth, clientHeight } = document.querySelector("canvas");
    return clientWidth === 640 && clientHeight === 360 && Math.abs(width / height - 640 / 360) < 0.01;
  });
  await shootByKey(page);
  assert.equal((await event(page, "hit")).arrows, 1);
  await snap(page, "sideways");
});

test("hiding the tab saves an arrow that is in the air, and a second tab spoils nothing", async (t) => {
  const page = await open(t, "?seed=3", { viewport: { width: 360, height: 240 } });
  await event(page, "ready");
  await shootByKey(page);
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
    Object.defineProperties(document, { visibilityState: { value: "hidden" }, hidden: { value: true } });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  const saved = () => localStorage.getItem("windage.round");
  await page.waitForFunction(() => events.some((one) => one.event === "hit"), null, { polling: 100 });
  const round = await page.evaluate(saved);
  assert.equal(round.trim().split("\n").length, 2);

  const other = await page.context().newPage();
  await other.goto(site + "?seed=4");
  assert.equal((await event(other, "ready")).arrows, 0);
  assert.equal(await other.evaluate(saved), round);
});

test("without WebGL2 it says so", async (t) => {
  const page = await open(t, "", {}, () => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.getByText("This game needs WebGL2").waitFor();
});
