// Drives the four parts of the playground, which PLAYGROUND names, and compares
// their answers with the command's.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import {
  DESKTOP,
  HARD,
  PHONE,
  TOY,
  assertAccessible,
  data,
  press,
  quadrille,
  sentence,
  withFile,
} from "./common.js";

const EVERYDAY =
  "4......71..8..2..61...74..2.4.6.......1.4...398....74.8.5.2....6...9..2......1857";
const LOOSE = `${EVERYDAY.slice(0, -2)}..`;
const TYPO = `${EVERYDAY.slice(0, -2)}37`;
const CAGES = ".Shape~4x4.Cage~3~R1C1~R1C2.Thermo~R4C1~R4C2~R4C3";

const withPlayground = (drive, device) => withFile(process.env.PLAYGROUND, drive, device);
const record = (words, input) => JSON.parse(quadrille([...words, "--format", "json"], input));
const follow = (page, name) => page.getByRole("link", { name }).click();
const see = (page, selector, hasText) =>
  page.locator(selector).filter({ hasText }).first().waitFor();

/** The names of the cells that a selector finds, and what they hold. */
const cells = (page, selector, property) =>
  page
    .locator(`.cells ${selector}`)
    .evaluateAll((all, key) => all.map((one) => one[key]), property);

async function paste(page, text, headline) {
  await see(page, ".verdict h2", /solution|read|Solvable/);
  const old = await page.locator(".verdict h2").elementHandle();
  // Playwright's `fill` would type each line by itself.
  await page.getByLabel("Type or paste").evaluate((field, value) => {
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }, text);
  await old.waitForElementState("hidden");
  await see(page, ".verdict h2", headline);
  if (headline !== "cannot be read") await see(page, "#actions", "Watch the search");
}

test("it is one file of under 3 MB", () => {
  assert.ok(statSync(process.env.PLAYGROUND).size < 3_000_000);
});

test("Solve gives the command's solution, hint, count, differences and conflict", () =>
  withPlayground(async (page) => {
    await paste(page, HARD, "One solution");
    await press(page, "Solution");
    assert.equal(await page.textContent("pre.solution"), quadrille(["solve"], HARD).trim());

    await paste(page, EVERYDAY, "One solution");
    await press(page, "Hint");
    for (const [level, more] of [
      [1, "Tell me why"],
      [2, "Tell me the digit"],
      [3, "Write it in"],
    ]) {
      await see(page, "#result button", more);
      const [step] = record(["hint", "--level", String(level)], EVERYDAY).steps;
      assert.ok((await page.textContent(".step")).endsWith(step.text));
      assert.ok(await page.locator("#result img").evaluate((img) => img.decode().then(() => true)));
      await press(page, more);
      if (level < 3) continue;
      await see(page, "#result button", "Tell me why");
      const [cell, digit] = step.place[0].split("=");
      assert.equal(await page.inputValue(`[name=${cell}]`), digit);
    }

    await paste(page, LOOSE, /solution/);
    await see(page, ".count", `Exactly ${quadrille(["count"], LOOSE).trim()} solutions`);
    assert.deepEqual(await cells(page, ".marked", "name"), record(["check"], LOOSE).differ);
    await press(page, "Exact odds");
    await see(page, "#result", `share of ${record(["odds", "--exact"], LOOSE).count} solutions`);

    await paste(page, TYPO, "No solution");
    const conflict = record(["check"], TYPO).conflict.map((given) => given.split("=")[0]);
    assert.deepEqual(await cells(page, ".marked", "name"), conflict);
  }));

test("Solve reads what the command reads, and shows the place of an error", () =>
  withPlayground(async (page) => {
    await paste(page, data("forms/box_unicode.txt"), "One solution");
    await paste(page, CAGES, /solution/);
    await see(page, ".count", `Exactly ${quadrille(["count"], CAGES).trim()} solutions`);
    assert.equal(await page.locator("#shown img").count(), 1);

    await paste(page, data("forms/err_stray_letter.txt"), "cannot be read");
    const { line, column, error } = record(["solve"], data("forms/err_stray_letter.txt"));
    assert.ok((await page.textContent(".failure")).includes(error));
    const stray = data("forms/err_stray_letter.txt").split("\n")[line - 1][column - 1];
    assert.equal(await page.textContent("mark"), stray);

    const name = "<img/src=x/onerror=console.log(1)>";
    await paste(page, `${name} b\n${name}\nb\n${name} b\n`, "Solvable");
    await see(page, ".count", "Exactly 2 solutions");
    await press(page, "A solution");
    await see(page, "pre.solution", name);
    assert.equal(await page.locator("img").count(), 0);
  }));

test("a grid can be typed, and a reload loses nothing", () =>
  withPlayground(async (page) => {
    await page.getByLabel("Example").selectOption("empty4");
    await see(page, ".count", "Exactly 288 solutions");
    await page.getByLabel("Row 1, column 1").click();
    await page.keyboard.type("1...2x43......1.2");
    await see(page, ".verdict h2", "One solution");
    await page.reload();
    await see(page, ".verdict h2", "One solution");
    assert.equal(
      (await cells(page, "input", "value")).map((v) => v || ".").join(""),
      "1...243......1.2",
    );
    await page.getByLabel("diagonal").check();
    await see(page, ".verdict h2", "No solution");

    // By itself, an A could be the first of sixteen letters.
    await page.getByLabel("Example").selectOption("empty16");
    await page.getByLabel("Row 16, column 1", { exact: true }).press("a");
    await page.waitForURL(/text=/);
    await page.reload();
    await page.getByLabel("Row 16, column 2", { exact: true }).press("1");
    assert.equal((await cells(page, "input", "value")).join(""), "A1");
  }));

test("a long count shows its progress, and stops", () =>
  withPlayground(async (page) => {
    await paste(page, quadrille(["model", "queens", "24"]), "Solvable");
    await see(page, ".count", "At least");
    await press(page, "Count them all");
    await see(page, "#busy", "Counting");
    await press(page, "Stop");
    await see(page, ".count", "Stopped");
    await paste(page, HARD, "One solution");
  }));

test("the keys work as soon as Watch is opened", () =>
  withPlayground(async (page) => {
    await page.getByRole("link", { name: "Watch", exact: true }).click();
    await see(page, ".sentence", "The givens leave");
    await page.keyboard.press("ArrowRight");
    await see(page, ".sentence", "take r6c9=5");
  }));

test("Watch tells the command's trace, and draws boards", () =>
  withPlayground(async (page) => {
    await follow(page, "Watch the search");
    await page.getByLabel("Example").selectOption("seven");
    await see(page, ".sentence", "7 items");
    await press(page, "guess");
    const lines = quadrille(["trace", "--cover"], TOY)
      .split("\n")
      .map((line) => line.trim());
    for (const line of lines.filter((text) => !text.startsWith("|")).slice(0, 6)) {
      assert.equal(await sentence(page), line);
      await press(page, "Step forward");
    }
    await press(page, "Edit");
    await page.getByLabel("Type or paste").fill("a b\na\nb c");
    await see(page, "#watched .failure", "line 3");

    const pieces = { queens: 8, dominoes: 6, pentominoes: 12, langford: 4 };
    for (const [example, count] of Object.entries(pieces)) {
      await page.getByLabel("Example").selectOption(example);
      await see(page, ".sentence", "The problem has");
      await press(page, "To the end");
      assert.match(await sentence(page), /stops at the first solution/);
      assert.equal(await page.locator(".board :is(.piece, .digit)").count(), count);
    }
  }));

test("every part is accessible, wide and light or narrow and dark", async () => {
  const places = {
    "part=solve&example=loose&show=odds": "#result img",
    "part=watch&example=queens4&at=20": ".board",
    "part=practise&moves=p0t1": "tr.dropped",
    "part=learn&lesson=1": "#figure table",
    "part=learn&lesson=4": "#figure .lists",
    "part=learn&lesson=7": "#choices textarea",
  };
  for (const device of [DESKTOP, PHONE]) {
    await withPlayground(async (page) => {
      for (const [place, ready] of Object.entries(places)) {
        await page.goto(`${page.url().split("#")[0]}#${place}`);
        await page.locator(`${ready}:visible`).first().waitFor();
        await assertAccessible(page);
      }
    }, device);
  }
});
