// Drives Watch in the playground, which PLAYGROUND names, and checks each part with axe.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  DESKTOP,
  PHONE,
  TOY,
  assertAccessible,
  press,
  quadrille,
  sentence,
  withFile,
} from "./common.js";

const withPlayground = (drive, device) => withFile(process.env.PLAYGROUND, drive, device);
const follow = (page, name) => page.getByRole("link", { name }).click();
const see = (page, selector, hasText) =>
  page.locator(selector).filter({ hasText }).first().waitFor();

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
    "part=solve&example=loose&show=odds": "#result svg",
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
