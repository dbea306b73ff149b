// A duel and a roving, on phones.

import assert from "node:assert/strict";
import { test } from "node:test";
import { down, event, frames, fullDraw, open, press, replay, skipTheWelcome, snap, stored } from "./site.mjs";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** Where the first card on offer is, and the first button of an ending. */
const FIRST_CARD = [70, 520];
const SEND = [180, 491];

const offerToSend = () => (navigator.share = async (offer) => (window.offer = offer));

/** Skips what is only watched until the game wants something of the player, and gives the event that says what. */
async function due(page, after) {
  const find = (count) => events.slice(count).find((one) => ["choice", "end", "ready"].includes(one.event));
  await page.locator("#cover").waitFor({ state: "hidden" });
  for (;;) {
    const found = await page.evaluate(find, after);
    if (found) return found;
    await press(page, "Enter");
    await frames(page);
  }
}

/** Taps until it is heard. A tap that comes at once is taken to have been meant for an arrow. */
async function tapUntil(page, [x, y], hasWorked, given) {
  for (let taps = 0; !(await page.evaluate(hasWorked, given)); taps++) {
    assert.ok(taps < 20, `nothing answers a tap at ${x}, ${y}`);
    await page.touchscreen.tap(x, y);
    await page.waitForTimeout(400);
    await frames(page);
  }
}

/** Draws with a finger, drags it so many pixels down, and lifts it. */
async function loose(page, by) {
  const fingers = await page.context().newCDPSession(page);
  await fingers.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 180, y: 330 }] });
  await fingers.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 180, y: 330 + by }] });
  await fullDraw(page);
  await fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Plays by touch until the game ends, or `enough` says so. */
async function play(page, drag, enough = () => false) {
  for (let seen = 0; ; ) {
    const now = await due(page, seen);
    if (now.event === "end" || enough(now)) return now;
    seen = await page.evaluate(() => events.length);
    await snap(page, `${now.mode ?? "spots"}-${now.event}`);
    if (now.event === "choice") await tapUntil(page, FIRST_CARD, (count) => events.length > count, seen);
    else await loose(page, drag);
  }
}

/** Taps the ending's first button, and gives the address that is offered to a friend. */
async function send(page) {
  await tapUntil(page, SEND, () => Boolean(window.offer));
  await snap(page, "duel-sent");
  return page.evaluate(() => window.offer.url);
}

test("two people on phones pass a link back and forth until one has every letter", async (t) => {
  const phones = [await open(t, "", PHONE, offerToSend), await open(t, "", PHONE, offerToSend)];
  const [ann, bo] = phones;
  await bo.goto("about:blank");
  await skipTheWelcome(ann);
  await press(ann, down(6), "Enter", "Enter");
  const ends = [];
  for (let turn = 0; ; turn++) {
    assert.ok(turn < 60, "the duel goes on and on");
    const [page, other] = turn % 2 ? [bo, ann] : [ann, bo];
    // Ann aims at the mark, and Bo at the grass.
    const end = await play(page, page === ann ? 0 : 300);
    ends.unshift({ ...end, page });
    if (!end.link) break;
    const address = await send(page);
    assert.ok(address.endsWith(end.link) && address.length <= 400, address);
    await page.goto("about:blank");
    await other.goto(address);
  }
  const [winner, loser] = ends;
  assert.deepEqual([winner.won, loser.won, loser.letters[0]], [true, false, 5]);
  assert.deepEqual(winner.letters, [...loser.letters].reverse());
  const games = Object.entries(await stored(winner.page)).filter(([name]) => name.startsWith("duel-"));
  assert.ok(games.length >= 6 && games.every(([, game]) => replay(game).matches));
});

test("a roving is walked by touch, and a reload gives no arrow back", async (t) => {
  const page = await open(t, "?mode=roving&seed=1", PHONE);
  const before = await play(page, 300, (now) => now.quiver === 8);
  await page.reload();
  const after = await event(page, "ready");
  assert.deepEqual([after.quiver, after.mark_number], [8, before.mark_number]);
  assert.equal(replay((await stored(page))["roving-1"]).matches, true);
});
