// Drives the page that `quadrille trace --html` writes.

import assert from "node:assert/strict";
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
  withTrace,
} from "./common.js";

const COLOURS = data("cover/toy-colour.dlx");

const count = (page, selector) => page.locator(selector).count();
const focused = (page) => page.locator(":focus").getAttribute("aria-label");
const isEnabled = async (page, name) =>
  (await page.getByLabel(name).getAttribute("aria-disabled")) === "false";

/** What the views that are redrawn at each step say. */
const views = (page) =>
  page
    .locator(".pane:not(.tree) [data-key]")
    .evaluateAll((parts) => parts.map((part) => part.ariaLabel));

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

test("each step back restores what its step forward found", async () => {
  for (const [problem, size] of [
    [TOY, "1"],
    [TOY, "2"],
    [COLOURS, "3"],
  ]) {
    await withTrace(["--cover", "--all"], problem, async (page) => {
      await keys(page, size);
      const seen = [];
      while (await isEnabled(page, "Step forward")) {
        seen.push([await sentence(page), await views(page)]);
        await keys(page, "ArrowRight");
      }
      assert.match(await sentence(page), /exactly 1 solution/);
      assert.equal(await count(page, ".links .ghost"), 0);
      for (const before of seen.reverse()) {
        await keys(page, "ArrowLeft");
        assert.deepEqual([await sentence(page), await views(page)], before);
      }
    });
  }
});

test("an unlinked node is a ghost that keeps both pointers", () =>
  withTrace(["--cover"], TOY, async (page) => {
    await press(page, "link");
    for (let step = 0; step < 3; step++) await press(page, "Step forward");
    assert.match(await sentence(page), /hide \{a d g\}, unlink it from item d/);
    assert.equal(await count(page, ".node.ghost"), 1);
    assert.equal(await count(page, ".pointer.ghost"), 2);
    assert.equal(await count(page, ".pointer.changed"), 2);
    await press(page, "Step back");
    assert.equal(await count(page, ".node.ghost"), 0);
  }));

test("stepping back over an unlink keeps its list in view", () =>
  withTrace([], HARD, async (page) => {
    await keys(page, "4", "ArrowRight", "ArrowRight");
    const moved = () => page.locator(".node.moved").getAttribute("data-key");
    for (let step = 0; step < 5; step++) {
      await keys(page, "ArrowRight");
      const node = await moved();
      await keys(page, "ArrowLeft");
      assert.equal(await moved(), node);
      assert.equal(await count(page, ".node.moved.ghost"), 0);
      await keys(page, "ArrowRight");
    }
  }));

test("a hard Sudoku ends in its solution, and the tree leads back", () =>
  withTrace([], HARD, async (page) => {
    assert.equal(await count(page, ".tile"), 324);
    await page.getByLabel("Go to a solution").selectOption({ label: "Solution 1" });
    const digits = await page.locator(".board .digit").allTextContents();
    assert.equal(digits.join(""), quadrille(["solve"], HARD).trim());

    await press(page, "Previous dead end");
    assert.match(await sentence(page), /^Dead end/);
    assert.equal(await count(page, ".tile.empty.focus"), 1);
    assert.equal(await isEnabled(page, "Next dead end"), false);
    await page.locator(".twig.guess").first().press(" ");
    assert.equal(await count(page, ".board .digit.guess"), 1);
    assert.equal(await page.textContent(".play"), "Play");

    await press(page, "Enlarge tree");
    await press(page, "Fit the whole tree");
    const overflow = (view) =>
      view.scrollWidth - view.clientWidth + view.scrollHeight - view.clientHeight;
    assert.equal(await page.locator(".tree .view").evaluate(overflow), 0);
  }));

test("the keyboard reaches cells and items, and keeps its place", () =>
  withTrace([], HARD, async (page) => {
    await page.getByLabel("Enlarge grid").focus();
    await keys(page, "Tab", "ArrowRight", "ArrowDown");
    assert.equal(await focused(page), "cell r2c2: 3 options left (1 2 4)");
    assert.ok((await count(page, ".tile.lit")) > 0);
    await keys(page, ".", ".", "End");
    assert.match(await focused(page), /^r2c2=4: chosen/);
    await keys(page, "Tab", "Tab", "ArrowDown");
    assert.match(await focused(page), /^cell r2c1/);

    await page.locator(".help summary").press("Enter");
    assert.ok(await page.locator(".help div").isVisible());
    await keys(page, "Escape");
    assert.ok(await page.locator(".help div").isHidden());
  }));

test("pointing at an option lights it in the other views", () =>
  withTrace([], HARD, async (page) => {
    await press(page, "Step forward");
    await page.locator(".candidate.focus").first().hover();
    assert.equal(await count(page, ".tile.lit"), 4);
    assert.equal(await count(page, ".links .node.lit"), 4);
    assert.equal(await count(page, ".tree .guess.lit"), 1);
  }));

test("it plays to the end, and scrubs", () =>
  withTrace(["--cover"], TOY, async (page) => {
    await page.getByLabel("Speed").selectOption({ label: "Fast" });
    await press(page, "Play");
    await page.locator(".sentence.solved").waitFor();
    assert.equal(await page.textContent(".play"), "Play");
    await page.getByRole("slider").fill("2");
    assert.match(await sentence(page), /^Try \{a d g\}/);
  }));

test("a problem with no solution does not end in green", () =>
  withTrace(["--cover"], "a b c\na b\na c\nb c\n", async (page) => {
    await keys(page, "End");
    assert.match(await page.textContent(".sentence.deadEnd"), /there is no solution/);
  }));

test("a name with markup in it stays text", () => {
  const name = "</script><img/src=x/onerror=console.log(1)><!--";
  return withTrace(["--cover"], `${name} b\n${name}\nb\n`, async (page) => {
    await press(page, "Step forward");
    assert.ok((await sentence(page)).includes(name));
    assert.equal(await count(page, "img"), 0);
  });
});

test("long names stay apart", () => {
  const names = ["one", "two"].map((n) => `a_very_long_name_${n}_that_ends_the_same`);
  return withTrace(["--cover"], `${names.join(" ")}\n${names.join("\n")}\n`, async (page) => {
    for (const selector of ["th[scope=col] span", "th[scope=row]", ".header text"]) {
      assert.equal(new Set(await page.locator(selector).allTextContents()).size, 2, selector);
    }
  });
});

test("a cut trace says so", () =>
  withTrace(["--max-events", "900"], HARD, async (page) => {
    assert.match(await page.innerText(".notice"), /900 events/);
  }));

test("a full grid needs no search", () =>
  withTrace([], "1324243142133142", async (page) => {
    await press(page, "To the end");
    assert.match(await sentence(page), /Every item is covered/);
  }));

test("it is accessible, wide and light or narrow and dark", async () => {
  for (const [flags, input] of [
    [["--cover"], COLOURS],
    [[], "1...243......1.2"],
    [[], ".Shape~4x4.Cage~5~R1C1~R1C2.BlackDot~R2C1~R2C2.Arrow~R4C4~R3C3~R3C2"],
    [["--rules", "diagonal"], ".".repeat(81)],
  ]) {
    for (const device of [DESKTOP, PHONE]) {
      const check = async (page) => {
        await keys(page, "ArrowRight", "ArrowRight");
        if (device === PHONE) await press(page, "Matrix");
        await page.locator(".matrix [data-key]").first().focus();
        await assertAccessible(page);
      };
      await withTrace(flags, input, check, device);
    }
  }
});
