// Playing the game in a page, in any browser.

import path from "node:path";

/** Runs in each page before its own scripts. */
export function keepRecords() {
  Object.assign(window, { events: [], sounds: [] });
  addEventListener("windage", (event) => events.push(event.detail));
  window.AudioContext = class extends AudioContext {
    constructor(...given) {
      super(...given);
      sounds.push(this);
    }
  };
}

export async function press(page, ...keys) {
  for (const key of keys.flat()) await page.keyboard.press(key);
}

export const down = (rows) => Array(rows).fill("ArrowDown");

/** Waits for the game to draw what it has been told. */
export function frames(page) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** From the line in practice, through the menu's last row. */
export const HOME = ["Escape", "ArrowUp", "Enter"];

/** From a newcomer's welcome to Home. */
export async function skipTheWelcome(page) {
  await page.locator("#cover").waitFor({ state: "hidden" });
  await press(page, "Escape");
  await frames(page);
}

/** Every text that the game has stored, by its name. */
export function stored(page) {
  return page.evaluate(() => {
    const texts = Object.entries(localStorage).filter(([key]) => key.startsWith("windage."));
    return Object.fromEntries(texts.map(([key, text]) => [key.slice("windage.".length), text]));
  });
}

/** Shoots the next arrow by the keyboard, and skips its flight and its close-up. */
export async function shoot(page) {
  const before = await page.evaluate(() => events.filter((one) => one.event === "hit").length);
  await shootByKey(page);
  await press(page, "Enter");
  const hit = await event(page, "hit", before + 1);
  await press(page, "Enter");
  return hit;
}

/** Waits for the nth event of a kind since the page loaded. */
export async function event(page, kind, nth = 1) {
  // As text, since each driver has its own way to pass values.
  const found = await page.waitForFunction(`events.filter((one) => one.event === "${kind}")[${nth - 1}]`);
  return found.jsonValue();
}

/** Waits out a full draw by the game's own frames, however slowly they come, and not so long that the arm tires. */
export function fullDraw(page) {
  return page.evaluate(async () => {
    for (let held = 0, last = performance.now(); held < 1300; last = performance.now()) {
      await new Promise(requestAnimationFrame);
      held += Math.min(performance.now() - last, 500);
    }
  });
}

/** Both drivers know the space bar by its character. */
export async function shootByKey(page) {
  await page.keyboard.down(" ");
  await fullDraw(page);
  await page.keyboard.up(" ");
}

export async function snap(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${name}.png`) });
}
