// The sight-mark page, on a phone.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { desktop, files, open, openTab, unplug } from "./site.mjs";

const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const TWO = [["18", "21.5"], ["70", "87,4"]];

async function type(page, marks) {
  for (const [i, [distance, mark]] of marks.entries()) {
    if (i >= 2) await page.tap("#addMark");
    await page.fill(`#distance${i}`, distance);
    await page.fill(`#mark${i}`, mark);
  }
  await page.tap("#solve");
}

/** The table's cells, by distance. */
async function table(page) {
  await page.waitForSelector("#table");
  const rows = await page.$$eval("tbody tr", (rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
  return Object.fromEntries(rows.map(([distance, ...cells]) => [distance, cells]));
}

/** The tape, as text. */
async function tape(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.tap("#tape")]);
  if (process.env.SCREENSHOTS) await download.saveAs(path.join(process.env.SCREENSHOTS, `${name}.pdf`));
  const read = async (program, ...flags) => execFileSync(program, [await download.path(), ...flags], { stdio: "pipe" }).toString();
  // Each line after the heading is a font, and says whether it is embedded and cut down.
  for (const font of (await read("pdffonts")).trim().split("\n").slice(2)) assert.match(font, /yes yes yes/);
  return (await read("pdftotext", "-raw", "-")).replace(/\s+/g, " ");
}

/** Nothing is wider than the phone, every field has a label, and no phrase is left unfilled. */
async function look(page, name) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  assert.ok(await page.$$eval("input, select", (all) => all.every((one) => one.labels[0].firstChild.textContent)));
  assert.doesNotMatch(await page.textContent("body"), /undefined|NaN|[{}]/);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });
}

/** The refusal says this, and it and the field at fault are both on the screen. */
async function refused(page, id, cause) {
  assert.match(await page.textContent("#refusal"), cause);
  assert.equal(await page.evaluate(() => document.activeElement.id), id);
  for (const shown of ["refusal", id]) {
    const { y, height } = await page.locator(`#${shown}`).boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.viewport.height, shown);
  }
}

async function unfold(page) {
  for (const summary of await page.locator("details:not([open]) summary").elementHandles()) await summary.tap();
}

test("the page is under 500 kB compressed, and fetches the Chinese font only for Chinese", async (t) => {
  const page = await open(t, "marks/", PHONE);
  await type(page, TWO);
  await tape(page, "tape-plain");
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name).join());
  assert.ok(fetched.includes("letters.ttf") && !fetched.includes("chinese.otf"));
  const own = [...files].filter(([name]) => name.startsWith("marks/") && name !== "marks/chinese.otf");
  assert.ok(own.length > 0);
  assert.ok(own.reduce((sum, [, bytes]) => sum + gzipSync(bytes).length, 0) < 500e3);
});

test("two marks give the desktop's table, a plot and a tape, and a name stays text", async (t) => {
  const page = await open(t, "marks/", PHONE);
  const name = "<img src=x> (a\\b) Łucja’s 弓";
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Most like").selectOption("olympic");
  await type(page, TWO);
  const shown = await table(page);
  const [{ rows }] = desktop("marks --setup olympic --mark 18=21.5 --mark 70=87.4 --at 10..70 --every 5 --json".split(" "));
  assert.equal(Object.keys(shown).length, 13);
  for (const row of rows) assert.deepEqual(shown[row.distance_m].slice(0, 2), [row.mark.toFixed(1), (2 * row.mark_sd).toFixed(1)]);
  assert.equal(await page.locator("#plot .shot").count(), 2);
  assert.equal(await page.textContent("h2"), name);
  assert.equal(await page.locator("img").count(), 0);
  assert.ok((await tape(page, "tape-en")).includes(name));
  await look(page, "marks-en");

  await page.fill("#mark1", "90");
  assert.ok(await page.isHidden("#answer"));
});

test("a warmer day is at the same altitude, unless another is given", async (t) => {
  const page = await open(t, "marks/", PHONE);
  await page.getByText("Another day's air").tap();
  await page.fill("#shotTemperature", "5");
  await page.fill("#shotAltitude", "2500");
  await page.fill("#temperature", "30");
  await type(page, TWO);
  const line = "marks --mark 18=21.5 --mark 70=87.4 --at 70 --shot-in 5C,2500m --temperature 30C --altitude 2500m --json";
  const [{ rows }] = desktop(line.split(" "));
  const [mark] = (await table(page))[70];
  assert.equal(mark, rows[0].mark.toFixed(1));
  // Warmer air is thinner, so the pin goes up. At sea level it would go down.
  assert.ok(mark < 87.4);
});

test("it keeps two bows, and works with the server gone", async (t) => {
  const page = await open(t, "marks/", PHONE);
  await page.fill("#name", "Outdoor");
  await page.selectOption("#preset", "olympic");
  await type(page, TWO);
  const before = await table(page);
  await page.tap("#addBow");
  await page.selectOption("#scale", "none");
  await page.waitForSelector("#offline");

  unplug(t);
  await page.context().setOffline(true);
  await page.goto(`${page.url()}index.html?lang=en`);
  await table(page);
  assert.match(await page.textContent("#summary"), /point is on the centre at/);
  await look(page, "marks-gaps");
  await page.selectOption("#bows", { label: "Outdoor" });
  assert.deepEqual(await table(page), before);
  assert.match(await tape(page, "tape-offline"), /Outdoor/);

  page.once("dialog", (dialog) => dialog.accept());
  await page.tap("#removeBow");
  await page.reload();
  await table(page);
  assert.deepEqual(await page.locator("#bows option").allTextContents(), ["Bow 1"]);
});

test("in Chinese it names the mark that disagrees, and cuts for a slope", async (t) => {
  const page = await open(t, "marks/", { ...PHONE, locale: "zh-CN" });
  await page.getByLabel("名称").fill("我的反曲弓");
  await page.selectOption("#preset", "olympic");
  await type(page, [["18", "21.5"], ["30", "34.8"], ["50", "68"], ["70", "87.4"], ["90", "116.6"]]);
  assert.match(await page.textContent("#warnings"), /^50 米的刻度与其余的不符/);
  assert.equal(await page.locator("#plot .suspect").count(), 1);
  await page.tap("#tape");
  await page.getByText("刻度互相矛盾时不能生成刻度贴").waitFor();
  await look(page, "marks-zh");

  await page.getByText("距离与坡度").tap();
  await page.fill("#slope", "-25");
  await page.tap("#solve");
  // The solver has 39.68 m for an arrow much like this one.
  assert.ok(Math.abs((await table(page))[45][2] - 39.68) < 0.3);
  await page.tap("#language");
  assert.match(await page.textContent("#warnings"), /^Your mark at 50 m disagrees/);

  await page.tap("#language");
  await page.fill("#mark2", "");
  await page.tap("#solve");
  await page.waitForSelector("#offline");
  unplug(t);
  assert.match(await tape(page, "tape-zh"), /瞄准器刻度贴：我的反曲弓.*平地.*实射刻度/);
});

test("bad marks get their cause, and a browser with no storage still gets an answer", async (t) => {
  const refuseStorage = () => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  };
  const page = await open(t, "marks/", PHONE, refuseStorage);
  for (const [second, cause] of [
    [["", ""], /One mark is not enough/],
    [["18", "30"], /two marks for 18 m/],
    [["70", "21.5"], /No bow could give/],
    [["far", "80"], /“Distance 2” is not a number/],
  ]) {
    await type(page, [TWO[0], second]);
    assert.match(await page.textContent("#refusal"), cause);
  }
  await refused(page, "distance1", /not a number/);
  await unfold(page);
  await look(page, "marks-refused");
  await type(page, TWO);
  assert.ok((await table(page))[50]);
  assert.match(await page.textContent("#trouble"), /will not keep your bows/);
});

test("what was typed in metres keeps its meaning in yards, and each mark has its own unit", async (t) => {
  const page = await open(t, "marks/", PHONE);
  await page.selectOption("#preset", "olympic");
  await unfold(page);
  await page.fill("#shotTemperature", "30");
  await type(page, TWO);
  await page.selectOption("#units", "yd");
  assert.equal(await page.inputValue("#shotTemperature"), "86");
  await page.tap("#solve");
  const [{ rows }] = desktop("marks --setup olympic --mark 18m=21.5 --mark 70m=87.4 --shot-in 30C --at 70yd --json".split(" "));
  assert.equal((await table(page))[70][0], rows[0].mark.toFixed(1));
  assert.ok(Math.abs(rows[0].mark - 79) < 0.3);

  await type(page, [...TWO, ["50", "54.5"]]);
  assert.match(await page.textContent("#assumptions"), /21.5 at 18 m, 54.5 at 50 yd, 87.4 at 70 m/);
  await look(page, "marks-yards");
  await page.selectOption("#units", "m");
  assert.equal(await page.inputValue("#shotTemperature"), "30");
});

test("a bow that was stored with one unit for all its marks opens with them in that unit", async (t) => {
  const page = await open(t, "marks/", PHONE);
  await page.waitForSelector("main");
  await page.evaluate(() => {
    localStorage.clear();
    const fields = { name: "Old", preset: "olympic", units: "yd", scale: "1mm", from: "10", to: "70", every: "5", paper: "a4" };
    localStorage["windage-marks.bow.1"] = JSON.stringify({ fields, marks: [["20", "22"], ["70", "79"]] });
  });
  await page.reload();
  assert.equal((await table(page))[70][0], "79.0");
  await page.selectOption("#units", "m");
  await page.reload();
  await table(page);
  assert.match(await page.textContent("#assumptions"), /22 at 20 yd, 79 at 70 yd/);
});

test("after a restart, the answer and the tape state the slope and the air", async (t) => {
  const page = await open(t, "marks/", PHONE);
  await unfold(page);
  await page.fill("#slope", "-20");
  await page.fill("#temperature", "30");
  await page.fill("#altitude", "1500");
  await type(page, TWO);
  await page.reload();
  await table(page);
  assert.ok((await page.isVisible("#slope")) && (await page.isVisible("#altitude")));
  const air = /Air: 30 °C, altitude 1500 m.*Air when shot in: 15 °C, sea level/;
  assert.match(await page.textContent("#assumptions"), /^For 20° downhill/);
  assert.match(await page.textContent("#assumptions"), air);
  const printed = await tape(page, "tape-air");
  assert.match(printed, air);
  assert.match(printed, /for level ground/);
  await look(page, "marks-air");
});

test("a refusal gives the real cause beside its field, and the limits that it states are allowed", async (t) => {
  const page = await open(t, "marks/", PHONE);
  await page.selectOption("#preset", "olympic");
  await type(page, [["18", "2.15"], ["70", "8.74"]]);
  await refused(page, "scale", /suit “Centimetres” best/);
  await look(page, "marks-scale");
  await page.selectOption("#scale", "click");
  await page.fill("#click", "0.05");
  await type(page, TWO);
  await refused(page, "click", /clicks of this size/);
  await page.selectOption("#scale", "1mm");
  await unfold(page);
  await page.fill("#peep", "11");
  await page.tap("#solve");
  await refused(page, "radius", /both of the sight's lengths/);
  await page.fill("#radius", "90");
  await page.selectOption("#units", "yd");
  await page.fill("#altitude", "5,000");
  await page.tap("#solve");
  await refused(page, "altitude", /could mean 5.000 or 5000/);
  await page.fill("#altitude", "");

  for (const id of ["from", "every", "slope", "peep", "radius", "speed", "shotTemperature", "altitude"]) {
    const before = await page.inputValue(`#${id}`);
    await page.fill(`#${id}`, "99999");
    await page.tap("#solve");
    await refused(page, id, /must be from/);
    for (const limit of (await page.textContent("#refusal")).match(/from (\S+) to (\S+)\.$/).slice(1)) {
      await page.fill(`#${id}`, limit);
      await page.tap("#solve");
      const label = await page.textContent(`label:has(#${id}) span`);
      assert.ok(!(await page.textContent("#refusal")).includes(`“${label}” must`), `${id} at ${limit}`);
    }
    await page.fill(`#${id}`, before);
  }
});

test("a mark below zero needs no minus key", async (t) => {
  const page = await open(t, "marks/", PHONE);
  await page.selectOption("#preset", "olympic");
  await page.tap("#sign0");
  await page.keyboard.type("8.5");
  await page.fill("#distance0", "18");
  await page.fill("#distance1", "70");
  await page.fill("#mark1", "57.4");
  await page.tap("#solve");
  assert.match(await page.textContent("#assumptions"), /-8.5 at 18 m/);
});

for (const [which, prepare] of [
  ["hears of it", () => {}],
  ["was frozen", () => addEventListener("storage", (event) => event.stopImmediatePropagation())],
]) {
  test(`marks that are added in one tab outlast a slope that is typed in another, which ${which}`, async (t) => {
    const first = await open(t, "marks/", PHONE, prepare);
    await type(first, TWO);
    const second = await openTab(first.context(), "marks/");
    await type(second, [...TWO, ["50", "57"]]);
    await unfold(first);
    await first.fill("#slope", "10");
    for (const page of [first, second]) {
      await page.reload();
      await table(page);
      assert.deepEqual([await page.inputValue("#mark2"), await page.inputValue("#slope")], ["57", "10"]);
    }
  });
}

test("a bow that is removed in one tab goes from another", async (t) => {
  const first = await open(t, "marks/", PHONE);
  await first.fill("#name", "Outdoor");
  await first.tap("#addBow");
  await first.fill("#name", "Indoor");
  const second = await openTab(first.context(), "marks/");
  await second.locator("#bows option").nth(1).waitFor({ state: "attached" });
  first.once("dialog", (dialog) => dialog.accept());
  await first.tap("#removeBow");
  await second.locator("#bows option").nth(1).waitFor({ state: "detached" });
  assert.equal(await second.inputValue("#name"), "Outdoor");
});

test("bows are exported, and imported once on another device; a bad file changes nothing", async (t) => {
  const page = await open(t, "marks/", PHONE, () => isSecureContext && (navigator.storage.persist = async () => !(window.asked = true)));
  await page.fill("#name", "Outdoor");
  await type(page, TWO);
  const before = await table(page);
  assert.ok((await page.evaluate(() => window.asked)) && (await page.isVisible("#mayBeCleared")));
  const [download] = await Promise.all([page.waitForEvent("download"), page.tap("#export")]);
  const exported = fs.readFileSync(await download.path(), "utf8");

  const other = await open(t, "marks/", PHONE);
  for (const [text, said, bows] of [
    [exported.slice(0, -9), "damaged", 1],
    [exported.replace('"21.5"', "{}"), "damaged", 1],
    [JSON.stringify(JSON.parse(exported), (key, value) => (key === "fields" ? "x" : value)), "damaged", 1],
    [exported + " ".repeat(1 << 20), "1 MB", 1],
    [exported, "New bows: 1", 2],
    [exported, "Already here: 1", 2],
  ]) {
    await other.evaluate(() => document.getElementById("imported").replaceChildren());
    const [chooser] = await Promise.all([other.waitForEvent("filechooser"), other.tap("#import")]);
    await chooser.setFiles({ name: "bows.json", mimeType: "application/json", buffer: Buffer.from(text) });
    await other.locator("#imported").getByText(said).waitFor();
    assert.equal(await other.locator("#bows option").count(), bows);
  }
  assert.deepEqual(await table(other), before);
  await look(other, "marks-imported");
});
