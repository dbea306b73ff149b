// No round is lost in a browser, and no two tabs share one.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { HOME, down, event, frames, open, openTab, press, replay, shoot, shootByKey, site, stored } from "./site.mjs";

const fixture = (name) => fs.readFileSync(new URL(`../fixtures/v1/${name}`, import.meta.url), "utf8");

/** From the home panel of the plain address, where Practice is one key away. */
async function practise(page) {
  await page.locator("#cover").waitFor({ state: "hidden" });
  await press(page, "p");
  return event(page, "ready");
}

/** How many arrows each stored game has, once the desktop has flown it again. */
async function arrows(page) {
  const games = Object.entries(await stored(page)).filter(([name]) => !name.startsWith("settings"));
  return Object.fromEntries(games.map(([name, text]) => [name, replay(text).arrows]));
}

test("the first release's three rounds and settings can all be reached, and go on", async (t) => {
  const texts = {
    round: fixture("round.jsonl"),
    "round-before": fixture("hard.jsonl"),
    "round-second-tab": fixture("own-setup.jsonl"),
    settings: fixture("settings.json"),
  };
  const fill = (given) => location.host && Object.entries(given).forEach(([name, text]) => localStorage.setItem(`windage.${name}`, text));
  const page = await open(t, "", {}, fill, texts);
  assert.equal((await practise(page)).arrows, 7);
  assert.equal(await page.evaluate(() => document.documentElement.lang), "zh");
  await shoot(page);
  // The shelf lists the latest first, so each time the third is one that has not been played.
  for (const before of [6, 3]) {
    await press(page, HOME, down(8), "Enter", down(2), "Enter", "Enter");
    assert.equal((await shoot(page)).arrows, before + 1);
  }
  assert.deepEqual(await arrows(page), { round: 8, "round-before": 4, "round-second-tab": 7 });
});

test("a friend's link, whole or broken, leaves your own round alone", async (t) => {
  const page = await open(t, "");
  await practise(page);
  await shoot(page);
  for (const [query, expected] of [["?seed=7&difficulty=hard", 0], ["?challenge=2027-01-01.normal.AAAA", 1], ["?seed=8", 0]]) {
    await page.goto(site + query);
    assert.equal((await event(page, "ready")).arrows, expected);
    if (expected === 0) await shoot(page);
  }
  await page.goto(site);
  assert.equal((await practise(page)).arrows, 1);
  assert.deepEqual(await arrows(page), { round: 1, "link-1": 1, "link-2": 1 });
});

test("a shared link has the bow and distance that you see", async (t) => {
  const page = await open(t, "?seed=5&difficulty=hard");
  await event(page, "ready");
  // A new round with the bow before the longbow, two distances further; then the menu's link.
  await press(page, "Escape", down(3), "Enter", down(1), "ArrowLeft", down(1), "ArrowRight", "ArrowRight", down(1), "Enter");
  const ours = await event(page, "ready", 2);
  assert.deepEqual([ours.setup, ours.distance_m], ["hunter", 70]);
  await press(page, "Escape", down(4), "Enter");
  await frames(page);
  const link = new URL(page.url()).search;
  const round = (await stored(page)).round;
  await page.close();
  const friend = await open(t, link);
  await event(friend, "ready");
  assert.equal((await stored(friend))["link-1"], round);
});

for (const [where, prepare] of [
  ["with Web Locks", () => {}],
  ["on plain http, which has none", () => delete Navigator.prototype.locks],
]) {
  test(`three tabs keep their own rounds ${where}, and all can be reached later`, async (t) => {
    const tabs = [await open(t, "?lang=en", {}, prepare)];
    const context = tabs[0].context();
    await event(tabs[0], "ready");
    for (let tab = 1; tab < 3; tab++) {
      tabs.push(await openTab(context, "?lang=en"));
      await event(tabs[tab], "ready");
    }
    for (const tab of [0, 1, 2, 1]) {
      await tabs[tab].bringToFront();
      await shoot(tabs[tab]);
    }
    for (const tab of tabs) await tab.goto("about:blank");
    const page = await openTab(context, "");
    assert.equal((await practise(page)).arrows, 1);
    assert.deepEqual(await arrows(page), { round: 1, "round-1": 2, "round-2": 1 });
    await press(page, HOME, down(8), "Enter", "Enter", "Enter");
    assert.equal((await event(page, "ready", 2)).arrows, 2);
  });
}

test("a tab whose round was taken while it was frozen moves its arrows elsewhere", async (t) => {
  const page = await open(t, "?lang=en");
  await event(page, "ready");
  await shoot(page);
  const theirs = fixture("hard.jsonl");
  await page.evaluate((text) => localStorage.setItem("windage.round", text), theirs);
  await shoot(page);
  assert.equal((await stored(page)).round, theirs);
  assert.deepEqual(await arrows(page), { round: 3, "round-1": 2 });
});

test("one tab does not undo another's settings, and your language outlasts a link's", async (t) => {
  const language = (page) => page.evaluate(() => document.documentElement.lang);
  const first = await open(t, "?seed=2&lang=zh-CN");
  await event(first, "ready");
  assert.equal(await language(first), "zh");
  const second = await openTab(first.context(), "?lang=zh");
  await event(second, "ready");
  await first.bringToFront();
  await press(first, HOME, down(9), "Enter", "ArrowRight", down(1), "ArrowLeft");
  assert.equal(await language(first), "en");
  await second.bringToFront();
  await press(second, "Escape", down(2), "Enter", HOME, down(9), "Enter", down(3), "Enter");
  await frames(second);
  const settings = JSON.parse((await stored(second)).settings);
  assert.deepEqual([settings.language, settings.volume, settings.inverted_aim], ["en", 6, true]);
  await second.close();
  await first.reload();
  await event(first, "ready");
  assert.equal(await language(first), "en");
});

test("the chosen arrow, and one that is paused in the air, outlast a reload", async (t) => {
  const page = await open(t, "?seed=1");
  await event(page, "ready");
  await press(page, "q");
  await page.reload();
  await event(page, "ready");
  await shootByKey(page);
  await press(page, "Escape");
  await page.reload();
  assert.equal((await event(page, "ready")).arrows, 1);
  assert.equal(JSON.parse((await stored(page))["link-1"].trim().split("\n").at(-1)).arrow, "heavy-point");
});

test("when room runs low the game says so, and only the player deletes a game", async (t) => {
  const [header, arrow] = fixture("round.jsonl").split("\n");
  const long = `${header}\n${`${arrow}\n`.repeat(12_500)}`;
  const page = await open(t, "?lang=en", {}, (text) => location.host && localStorage.setItem("windage.round-before", text), long);
  await event(page, "ready");
  await page.getByRole("alert").getByText("room is running low").waitFor();
  await shoot(page);
  assert.equal((await stored(page))["round-before"], long);
  await press(page, HOME, down(8), "Enter", down(1), "Enter", down(2), "Enter", "ArrowUp", "ArrowUp", "Enter");
  await frames(page);
  assert.deepEqual(await arrows(page), { round: 1 });
});
