// Opens the built site in real Chromium.

import assert from "node:assert/strict";
import { after, before } from "node:test";
import { chromium } from "playwright-core";
import { keepRecords } from "./player.mjs";
import { CHROMIUM } from "./programs.mjs";
import { site } from "./server.mjs";

export * from "./player.mjs";
export * from "./programs.mjs";
export * from "./server.mjs";

/** @type {import("playwright-core").Browser} */
let browser;

before(async () => {
  browser = await chromium.launch(CHROMIUM);
});

after(() => browser?.close());

/** Opens the game in a new profile. The test fails if the page throws, or asks for anything but its own files. */
export async function open(t, query, options = {}, prepare = () => {}, given = undefined) {
  const context = await browser.newContext({ viewport: { width: 360, height: 240 }, ...options });
  context.setDefaultTimeout(120_000);
  const faults = [];
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await context.addInitScript(keepRecords);
  await context.addInitScript(prepare, given);
  context.on("request", (request) => request.url().startsWith(site) || /^(data|blob):/.test(request.url()) || faults.push(request.url()));
  context.on("weberror", (fault) => faults.push(fault.error().message));
  return openTab(context, query);
}

/** Another tab in the same profile. */
export async function openTab(context, query) {
  const page = await context.newPage();
  // Playwright asks the page for its file dialogs when the first listener comes, and does not wait
  // for the answer. A key can get there first, so there is a listener from the start.
  page.on("filechooser", () => {});
  await page.goto(site + query);
  return page;
}
