// Drives Solve, in both browsers, and compares its answers with the command's.

/* global document, getComputedStyle, history */

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { PHONE, assertAccessible, inBoth, isInSight, link, see } from "./both.js";
import { data, quadrille } from "./command.js";

const EVERYDAY =
  "4......71..8..2..61...74..2.4.6.......1.4...398....74.8.5.2....6...9..2......1857";
const LOOSE = `${EVERYDAY.slice(0, -2)}..`;
const TYPO = `${EVERYDAY.slice(0, -2)}37`;
const SMALL = "1...243......1.2";
const SET = ".Shape~4x4.Thermo~R1C1~R2C2~R2C3.Cage~7~R4C1~R4C2";

/** The first row of a kind in the shared cases: its constraint string, and its f-puzzles link. */
function firstOf(kind) {
  const rows = data("cases/constraints.tsv").split("\n");
  const fields = rows.find((row) => row.startsWith(`${kind}\t`)).split("\t");
  return { text: fields[1], url: fields[4] };
}

const holding = (text, more = {}) => String(new URLSearchParams({ text, ...more }));
const record = (words, input) => JSON.parse(quadrille([...words, "--format", "json"], input));
const cell = (name) => `[data-cell=${name}]`;
const textOf = (page, selector) => page.$eval(selector, (one) => one.value ?? one.textContent);
const names = (page, selector) =>
  page.$$eval(`.cells ${selector}`, (all) => all.map((one) => one.dataset.cell));
const focused = (page) => page.evaluate(() => document.activeElement.textContent);

async function press(page, name) {
  await (await see(page, "button:not([aria-disabled=true]), a", name)).click();
}

function seeText(page, text) {
  const holds = (wanted) => document.querySelector("#text").value.trim() === wanted;
  return page
    .waitForFunction(holds, { polling: 30 }, text)
    .catch(async () => assert.equal(await textOf(page, "#text"), text));
}

async function chord(page, modifier, ...keys) {
  await page.keyboard.down(modifier);
  for (const key of keys) await page.keyboard.press(key);
  await page.keyboard.up(modifier);
}

/** Pastes over whatever has the focus, through the browser's own clipboard. */
async function paste(page, text) {
  const source = await page.evaluateHandle((value) => {
    const field = Object.assign(document.createElement("textarea"), { value });
    field.style.position = "fixed";
    field.back = document.activeElement;
    document.body.prepend(field);
    field.select();
    field.focus();
    return field;
  }, text);
  await chord(page, "Control", "c");
  await source.evaluate((field) => {
    field.back.focus();
    field.back.select?.();
    field.remove();
  });
  await chord(page, "Control", "v");
}

async function pasteText(page, text) {
  await page.focus("#text");
  await paste(page, text);
  await seeText(page, text.trim());
}

const centre = (page, name) =>
  page.$eval(cell(name), (one) => {
    const { x, y, width, height } = one.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });

async function add(page, kind, value = "") {
  await page.select("#kind", kind);
  if (value) await page.type("#value", value);
  await press(page, "Add");
  await see(page, ".chips button", kind);
}

async function assertTrueCandidates(page, text) {
  const wanted = record(["candidates"], text).cells.map((digits) => digits.join(" "));
  const shown = (cells) =>
    String(
      [...document.querySelectorAll(".cells [data-cell]")].map((one) => one.textContent.trim()),
    ) === cells;
  await page.waitForFunction(shown, { polling: 30 }, String(wanted));
}

test("it is one file of under 3 MB", () => {
  assert.ok(statSync(process.env.PLAYGROUND).size < 3_000_000);
});

inBoth(
  "a puzzle is set with the mouse, changed, undone and shared",
  async (page) => {
    await see(page, "#count", "Exactly 288 solutions");
    await page.mouse.move(...(await centre(page, "r1c1")));
    await page.mouse.down();
    for (const name of ["r2c2", "r2c3"]) {
      await page.mouse.move(...(await centre(page, name)), { steps: 4 });
    }
    await page.mouse.up();
    await add(page, "thermometer");
    await page.click(cell("r4c1"));
    await page.keyboard.down("Shift");
    await page.click(cell("r4c2"));
    await page.keyboard.up("Shift");
    await page.select("#kind", "cage");
    await page.type("#value", "30\n");
    await see(page, "#misfit", "30");
    await add(page, "cage", "6");
    await press(page, "cage at r4c1");
    await page.click("#value", { count: 3 });
    await page.type("#value", "7\n");
    await seeText(page, SET);
    await assertTrueCandidates(page, SET);

    await press(page, "thermometer from r1c1");
    await assertAccessible(page);
    await press(page, "Remove");
    await page.click("[name=anti-king]");
    await see(page, "#headline", "No solution");
    await page.reload();
    await press(page, "Undo");
    await press(page, "Undo");
    await seeText(page, SET);
    await press(page, "Redo");
    await seeText(page, ".Shape~4x4.Cage~7~R4C1~R4C2");
    await chord(page, "Control", "z");
    await seeText(page, SET);

    for (const [site, format] of [
      ["f-puzzles", "f-puzzles"],
      ["SudokuPad", "sudokupad"],
      ["ISS", "iss"],
    ]) {
      await press(page, site);
      const wanted = new URL(quadrille(["show", "--format", format], SET));
      await see(page, "#copied textarea", wanted.href);
    }
    await press(page, "Link to this page");
    await see(page, "#copied textarea", link(holding(SET)));
  },
  { hash: "example=empty4" },
);

inBoth(
  "the same puzzle is set by touch",
  async (page) => {
    await see(page, ".cells");
    await page.touchscreen.touchStart(...(await centre(page, "r1c1")));
    for (const name of ["r2c2", "r2c3"]) {
      await page.touchscreen.touchMove(...(await centre(page, name)));
      await see(page, `${cell(name)}[aria-selected=true]`);
    }
    await page.touchscreen.touchEnd();
    await add(page, "thermometer");
    await press(page, "Several");
    for (const name of ["r4c1", "r3c3", "r4c2", "r3c3"]) await page.tap(cell(name));
    await add(page, "cage", "7");
    await page.tap(cell("r1c1"));
    await page.tap("#keypad button");
    await seeText(page, `${SET}.~R1C1_1`);
    await assertAccessible(page);
  },
  { hash: "example=empty4", device: PHONE },
);

inBoth(
  "the same puzzle is set by keyboard",
  async (page) => {
    await (await see(page, cell("r1c1"))).focus();
    await chord(page, "Control", " ", "ArrowDown", "ArrowRight", " ");
    await chord(page, "Shift", "ArrowRight");
    await page.keyboard.type("\nthermometer\n");
    await see(page, ".cells :focus");
    for (const key of ["Down", "Down", "Left", "Left"]) await page.keyboard.press(`Arrow${key}`);
    await chord(page, "Shift", "ArrowRight");
    await page.keyboard.press("Enter");
    await page.select("#kind", "cage");
    await page.keyboard.press("Tab");
    await page.keyboard.type("7\n");
    await seeText(page, SET);
  },
  { hash: "example=empty4" },
);

inBoth(
  "the grid marks what the command finds",
  async (page) => {
    await see(page, "#count", `Exactly ${quadrille(["count"], LOOSE).trim()} solutions`);
    assert.deepEqual(await names(page, ".differs"), record(["check"], LOOSE).differ);
    await see(page, "#result", `share of ${record(["odds", "--exact"], LOOSE).count} solutions`);

    await pasteText(page, TYPO);
    await see(page, `${cell("r9c8")}.typo`);
    const conflict = record(["check"], TYPO).conflict.map((given) => given.split("=")[0]);
    assert.deepEqual(await names(page, ".conflict"), conflict);
    assert.ok((await names(page, ".typo")).length < conflict.length);
    await assertAccessible(page);

    await pasteText(page, ".Shape~4x4.Cage~7~R4C1~R4C2.V~R1C3~R1C4.~R4C1_1");
    await see(page, ".chips .conflict", "cage");
    assert.deepEqual(await names(page, ".conflict"), ["r4c1", "r4c2"]);
  },
  { hash: "part=solve&example=loose&show=shares" },
);

inBoth("a text that is no Sudoku is explained, and stays text", async (page) => {
  const stray = data("forms/err_stray_letter.txt");
  await pasteText(page, stray);
  const { line, column, error } = record(["solve"], stray);
  await see(page, ".failure", error);
  assert.equal(await textOf(page, "mark"), stray.split("\n")[line - 1][column - 1]);

  const name = "<img/src=x/onerror=console.log(1)>";
  await pasteText(page, `${name} b\n${name}\nb\n${name} b\n`);
  await see(page, "#count", "Exactly 2 solutions");
  await press(page, "Solution");
  await see(page, "pre.solution", name);
  assert.equal(await page.$("img"), null);
});

inBoth(
  "a pasted killer link is in sight on a phone, and can be changed",
  async (page) => {
    await pasteText(page, firstOf("killer").url);
    await see(page, "#headline", "solution");
    assert.ok(await isInSight(page, "#headline"));
    assert.ok(await isInSight(page, ".cells"));
    const count = (await page.$$(".chips button")).length;
    await press(page, "cage at");
    await press(page, "Remove");
    await page.waitForSelector(`.chips button:nth-child(${count - 1}):last-child`);
    assert.match(await textOf(page, "#text"), /\.Cage~/);
  },
  { device: PHONE },
);

inBoth(
  "dots keep their colours in either theme, and the rest takes the theme's",
  async (page) => {
    await see(page, ".paper circle");
    const colours = (selector, paint) =>
      page.$$eval(selector, (all, key) => all.map((one) => getComputedStyle(one)[key]), paint);
    const reds = (await colours(".paper circle", "fill")).map((fill) => Number(/\d+/.exec(fill)));
    assert.ok(reds[0] > 200 && reds[1] < 60, String(reds));
    assert.deepEqual(await colours(".paper svg", "filter"), ["none"]);
    assert.ok(
      (await colours(".paper path", "stroke")).includes((await colours("body", "color"))[0]),
    );
  },
  { hash: holding(".Shape~4x4.WhiteDot~R1C1~R1C2.BlackDot~R3C1~R3C2") },
);

inBoth(
  "a digit changes one cell of one puzzle, and there is no ninth",
  async (page) => {
    await (await see(page, cell("r1c2"))).click();
    await page.keyboard.type("3");
    await seeText(page, `${EVERYDAY}\n13..243......1.2\n${LOOSE}`);
    await page.click("[name=number]", { count: 3 });
    await page.keyboard.type("9");
    await see(page, "#headline", "No such puzzle");
    assert.equal(await page.$(".cells"), null);
  },
  { hash: holding(`${EVERYDAY}\n${SMALL}\n${LOOSE}`, { number: 2 }) },
);

inBoth(
  "a saved game shows its entries, and a player adds to them",
  async (page) => {
    await see(page, `${cell("r1c2")}.entry`, "3");
    await page.click(cell("r3c1"));
    await chord(page, "Shift", "Digit3", "Digit4");
    await page.click(cell("r1c3"));
    await page.keyboard.type("4");
    await see(page, `${cell("r1c3")}.entry`, "4");
    await press(page, "Set");
    await page.click(cell("r4c1"));
    await page.keyboard.type("3");
    await see(page, `${cell("r4c1")}.given`, "3");
    await page.reload();
    await press(page, "Hint");
    await see(page, `${cell("r1c3")}.wrong`);
    assert.deepEqual(await names(page, ".entry"), ["r1c2", "r1c3"]);
    assert.equal(await textOf(page, cell("r3c1")), "3 4 ");
    await assertAccessible(page);
  },
  { hash: holding("[Puzzle]\n1...\n243.\n....\n.1.2\n[State]\n13..\n243.\n....\n.1.2\n") },
);

inBoth(
  "rows are typed without waiting, and the last is pasted",
  async (page) => {
    await (await see(page, cell("r1c1"))).click();
    await page.keyboard.type("1...2x43.....");
    await paste(page, ".1.2");
    await seeText(page, SMALL);
    await see(page, "#headline", "One solution");
    await paste(page, "no puzzle");
    await see(page, "#objection", "neither");

    // By itself, an A could be the first of sixteen letters.
    await page.select("[name=example]", "empty16");
    await (await see(page, cell("r16c1"))).click();
    await page.keyboard.type("a1");
    await see(page, `${cell("r16c2")}.given`, "1");
    await see(page, `${cell("r16c1")}.given`, "A");
  },
  { hash: "example=empty4" },
);

inBoth(
  "a count goes on through other parts and a reload, and Stop keeps what it reached",
  async (page) => {
    const bound = async () =>
      BigInt(/[\d,]+/.exec(await textOf(page, "#count p"))[0].replaceAll(",", ""));
    await press(page, "Count them all");
    await press(page, "Odds");
    await see(page, "#result svg");
    await press(page, "Learn");
    await press(page, "Solve");
    await see(page, "#count .task", "Counting");
    const reached = await bound();
    await page.reload();
    await (await see(page, "#count button", "Stop")).focus();
    await page.keyboard.press("Enter");
    assert.equal(await focused(page), "Count them all");
    assert.ok(reached > 1n && (await bound()) >= reached);
  },
  { hash: holding(".Shape~9x9.Cage~7~R1C1~R1C2") },
);

inBoth(
  "a hint comes when asked for, one picture at a time, and keeps the focus",
  async (page) => {
    await see(page, "#headline", "One solution");
    assert.equal(await page.$("#result svg"), null);
    await pasteText(page, EVERYDAY);
    await press(page, "Hint");
    for (const [index, more] of ["Tell me why", "Tell me the digit", "Write it in"].entries()) {
      const control = await see(page, "#result button", more);
      const [step] = record(["hint", "--level", String(index + 1)], EVERYDAY).steps;
      assert.ok((await textOf(page, ".step")).endsWith(step.text));
      await control.press("Enter");
      if (more !== "Write it in") continue;
      const [name, digit] = step.place[0].split("=");
      await see(page, `${cell(name)}.entry`, digit);
    }
    assert.equal(await focused(page), "Hint");

    await pasteText(page, firstOf("kropki").text);
    await press(page, "Hint");
    await press(page, "The next step");
    await see(page, "#result", "Step 2 of");
    assert.equal((await page.$$("#result svg")).length, 1);
  },
  { hash: holding(firstOf("kropki").text) },
);

inBoth(
  "a new puzzle starts plain, and a stopped search can be tried again",
  async (page) => {
    await see(page, "pre.solution", quadrille(["solve"], SMALL).trim());
    await pasteText(page, EVERYDAY);
    await see(page, "#headline", "One solution");
    assert.deepEqual(await names(page, ":is(.solved, .candidates):not(:empty)"), []);
    assert.equal(await textOf(page, "#result"), "");

    await pasteText(page, ".Shape~9x9.Cage~7~R1C1~R1C2");
    await press(page, "Exact odds");
    await (await see(page, ".answer > .task button", "Stop")).press("Enter");
    // The other searches redraw the bench whenever they find something.
    const redraw = () => page.$eval("#set", (mode) => mode.click());
    await redraw();
    assert.equal(await focused(page), "Try again");
    await page.keyboard.press("Enter");
    await redraw();
    assert.equal(await focused(page), "Stop");
    await pasteText(page, LOOSE);
    await see(page, "#count", "Exactly");
    assert.equal(await page.$("#actions [aria-pressed=true]"), null);
  },
  { hash: "part=solve&example=small&show=solution" },
);

inBoth(
  "a released link opens, Back keeps the work, and another link can be undone",
  async (page) => {
    await see(page, "#count", "Exactly 48 solutions");
    await press(page, "Learn");
    await press(page, "Solve");
    await (await see(page, cell("r1c1"))).click();
    await page.keyboard.type("1");
    await see(page, "#count", "Exactly 12 solutions");
    await page.evaluate(() => history.go(-2));
    await page.waitForFunction(() => !document.URL.includes("part="));
    await see(page, `${cell("r1c1")}.given`, "1");
    await page.evaluate((url) => void (document.location.href = url), link("example=typo"));
    await see(page, "#headline", "No solution");
    await press(page, "Undo");
    await see(page, "#count", "Exactly 12 solutions");
  },
  { hash: "kind=sudoku&text=................&rules=diagonal" },
);
