// Watch, Be the algorithm and Learn, in both browsers.

/* global document, history, innerHeight, scrollY */

import assert from "node:assert/strict";
import { PHONE, assertAccessible, inBoth, isInSight, link, press, see } from "./both.js";

/** Ten options of x lead nowhere. These moves try them all, where the engine needs no guess. */
const WASTEFUL = {
  part: "practise",
  drill: "own",
  kind: "cover",
  text: `x a b c\n${"x a\n".repeat(10)}x\na b\nc`,
  moves: `p0${[...Array(10).keys()].map((option) => `t${option}u`).join("")}t10p1p3`,
};

const textOf = async (page, selector) =>
  (await see(page, selector)).evaluate((one) => one.textContent);
const count = (page, selector) => page.$$eval(selector, (all) => all.length);
const back = (page) => page.evaluate(() => history.back());
const step = async (page) => parseInt(await textOf(page, ".place"));

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

/** Presses the button of a move, and waits for the move to be made. */
async function move(page, name) {
  const before = await see(page, "#moves button", name);
  await before.click();
  await page.waitForFunction((one) => !one.isConnected, { polling: 30 }, before);
}

async function tick(page, ...choices) {
  for (const choice of choices)
    await (await see(page, `#choices input[value="${choice}"]`)).click();
}

async function check(page, feedback) {
  await press(page, "Check");
  await see(page, ".feedback", feedback);
}

async function write(page, text) {
  await page.$eval("#choices textarea", (field) => (field.select(), field.focus()));
  await page.keyboard.type(text);
}

/** Whether an element is within the window, and is what a finger would meet at its middle. */
const isUncovered = (page, selector) =>
  page.$eval(selector, (one) => {
    const { x, y, width, height } = one.getBoundingClientRect();
    const met = document.elementFromPoint(x + width / 2, y + height / 2);
    return y >= 0 && y + height <= innerHeight + 1 && (one.contains(met) || met?.contains(one));
  });

inBoth(
  "the course can be finished, and Back and a reload keep it so",
  async (page) => {
    const answers = [
      ["{a d f}", "{b g}", "{c e}"],
      ["{c e}", "{a d f}", "{b g}"],
      ["cell r3c2", "2 in row 3", "2 in column 2", "2 in box 3"],
      ["the head of the list", "{b g}"],
      ["cell r1c2", "2 in row 1", "1 in column 3"],
      ["3"],
      "r1 r2|c1 c2 c3\n{r1 c1} {r1 c2} {r1 c3}\nr2 c1\nr2 c2\nr2 c3",
      "cage d2 d3 d4\ncage d1 d3 d5",
      ["very hard"],
    ];
    for (const [index, answer] of answers.entries()) {
      await see(page, "[aria-current=step]", `${index + 1}. `);
      await press(page, "Check");
      await see(page, ".feedback:not(.right, :empty)");
      await (Array.isArray(answer) ? tick(page, ...answer) : write(page, answer));
      await check(page, "Right.");
      if (index + 1 < answers.length) await press(page, "Next lesson");
    }
    await see(page, ".races", "textbook");
    await back(page);
    await see(page, "[aria-current=step]", "8. ");
    await see(page, ".feedback", "completes the course");
    await page.reload();
    await see(page, ".feedback", "completes the course");
  },
  { hash: "part=learn" },
);

inBoth(
  "lesson 2 strikes out what is ticked",
  async (page) => {
    await tick(page, "{c e}");
    await see(page, "tr.dropped", "{c e}");
    assert.equal(await textOf(page, "tr.guess th"), "{b c f}");
  },
  { hash: "part=learn&lesson=2" },
);

inBoth(
  "a lesson's links leave one's own puzzle, step and moves alone",
  async (page) => {
    await move(page, "cell r1c2");
    await press(page, "Watch");
    await see(page, "#watched .sentence");
    await keys(page, "ArrowRight", "ArrowRight");
    const sentence = await textOf(page, "#watched .sentence");
    await press(page, "Learn");
    await press(page, "Watch it solve");
    await see(page, "#demo .sentence", "40 items");
    await keys(page, "End");
    await page.reload();
    await see(page, "#demo .sentence", "first solution");
    await press(page, "Back to the lesson");
    await press(page, "2. Algorithm X");
    await press(page, "grow that tree");
    await move(page, "item a");
    await page.select("#drill", "own");
    await see(page, "#happened", "Cell r1c2");
    await press(page, "Watch");
    await see(page, "#watched .sentence", sentence);
  },
  { hash: "part=practise&drill=own&lesson=3&kind=sudoku&text=1...24.........2" },
);

inBoth(
  "a reload in the middle of fast play keeps the step",
  async (page) => {
    await see(page, ".sentence");
    await page.select('[aria-label="Speed"]', "120");
    await press(page, "Play");
    await page.waitForFunction(() => parseInt(document.querySelector(".place").textContent) >= 5);
    await page.reload();
    assert.ok((await step(page)) >= 5);
  },
  { hash: "part=watch&example=hard" },
);

inBoth(
  "the keys step the search after the toolbar is used",
  async (page) => {
    await see(page, ".sentence", "7 items");
    for (const control of ["#watch .picker select", "#all", "#edit", '[aria-label="Speed"]']) {
      const before = await step(page);
      await page.focus(control);
      await keys(page, "ArrowRight");
      assert.equal(await step(page), before + 1, control);
    }
    assert.equal(await page.$eval("#watch .picker select", (list) => list.value), "seven");
    await page.click("#all");
    await see(page, ".place", "/ 10");
    await keys(page, " ");
    await see(page, ".play", "Pause");
  },
  { hash: "part=watch&example=seven" },
);

inBoth(
  "the tree follows the search, and counts what is forced so far",
  async (page) => {
    await see(page, ".sentence");
    await page.focus(".tree .enlarger");
    await keys(page, "Tab");
    await page.$eval(".tree .view", (view) => view.scrollBy(300, 300));
    await keys(page, "End");
    assert.ok(await isUncovered(page, ".tree .current .twig"));
    await page.goto(link("part=watch&example=everyday"));
    await see(page, ".twig", "52 forced");
    await keys(page, "ArrowRight", "ArrowRight", "ArrowRight");
    assert.equal(await textOf(page, ".current .twig"), "3 forced");
  },
  { hash: "part=watch&example=hard" },
);

inBoth(
  "boards name their rows and columns",
  async (page) => {
    await see(page, ".board .ruler", "c15r1r2r3r4");
  },
  { hash: "part=watch&example=pentominoes" },
);

inBoth(
  "a search by hand forgives slips, and ends beside the engine's",
  async (page) => {
    await (await see(page, "th[data-option]")).click();
    await see(page, "#refusal", "Pick an item first");
    await press(page, "Enlarge matrix");
    await (await see(page, "#moves button", "item a")).click({ count: 2, delay: 150 });
    await see(page, "#prompt", "Choose one");
    await move(page, "{a d f}");
    await press(page, "Take back");
    await move(page, "{a d g}");
    await see(page, "#happened", "Out go 3 options");
    assert.equal(await count(page, ".matrix.enlarged tr.dropped"), 3);
    await move(page, "item b");
    await page.reload();
    await see(page, "#happened", "Dead end");
    for (const name of ["Undo", "{a d f}", "item b", "item c"]) await move(page, name);
    await see(page, "#moves", "just as many choices as the engine");
    assert.equal(await count(page, "#comparison .twig.solved"), 2);
    await move(page, "Undo");
    await see(page, "#happened", "exactly 1 solution");
  },
  { hash: "part=practise" },
);

inBoth(
  "a short search and a long one are folded alike",
  async (page) => {
    await see(page, "#comparison .twig.solved");
    const folded = await page.$$eval("#comparison figure", (all) =>
      all.map((figure) => /\d forced/.test(figure.textContent)),
    );
    assert.deepEqual(folded, [true, true]);
  },
  { hash: String(new URLSearchParams(WASTEFUL)) },
);

inBoth(
  "on a phone, the grid and the focus stay in sight in Watch",
  async (page) => {
    await see(page, ".board");
    for (const part of [".board", ".controls"]) assert.ok(await isInSight(page, part), part);
    await page.$eval(".board [data-key]", (cell) => cell.focus());
    for (let row = 1; row < 9; row++) {
      await keys(page, "ArrowDown", ".");
      assert.ok(await isUncovered(page, ":focus"));
    }
    await press(page, "Tree");
    await keys(page, "End");
    assert.ok(await isUncovered(page, ".tree .current .twig"));
    await page.focus("#watch .picker select");
    for (let stop = 0; stop < 20; stop++) {
      await keys(page, "Tab");
      assert.ok(await isUncovered(page, ":focus"), `stop ${stop}`);
    }
    await assertAccessible(page);
  },
  { hash: "part=watch&example=hard", device: PHONE },
);

inBoth(
  "on a phone, a move keeps the tree and the focus in sight",
  async (page) => {
    await see(page, "#moves button");
    await press(page, "Tree");
    await page.focus("#moves button");
    for (let made = 0; made < 8; made++) {
      const before = await page.$("#prompt");
      await keys(page, "Enter");
      await page.waitForFunction((one) => !one.isConnected, { polling: 30 }, before);
      for (const part of [":focus", ".tree .current .twig"])
        assert.ok(await isUncovered(page, part), part);
      assert.equal(await page.evaluate(() => scrollY), 0);
    }
    await assertAccessible(page);
  },
  { hash: "part=practise&drill=killer4", device: PHONE },
);

inBoth(
  "on a phone, the result of Check comes into sight",
  async (page) => {
    for (const lesson of [1, 4, 8, 9]) {
      await page.goto(link(`part=learn&lesson=${lesson}`));
      await see(page, "[aria-current=step]", `${lesson}. `);
      await page.$eval("#exercise .primary", (one) => one.scrollIntoView({ block: "end" }));
      await press(page, "Check");
      await see(page, ".feedback:not(:empty)");
      assert.ok(await isInSight(page, ".feedback"), `lesson ${lesson}`);
      await assertAccessible(page);
    }
  },
  { device: PHONE },
);
