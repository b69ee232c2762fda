// A smoke test of the playground in the Firefox that FIREFOX names. Playwright
// drives only its own builds of Firefox, so this uses Puppeteer.

/* global document, location */

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

/** For each address, an element and what it comes to say. */
const PLACES = [
  ["part=solve&example=hard&show=solution", "pre.solution", "812753649943682175"],
  ["part=watch&example=queens&at=1000000", "#watched .sentence", "first solution"],
  ["part=practise&moves=p0t3p1p2", "#comparison", "engine"],
  ["part=learn&lesson=6&answer6=3&done=6", ".feedback", "Right."],
];

test("each part works in Firefox", async (context) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
  });
  context.after(() => browser.close());
  const page = await browser.newPage();
  const noise = [];
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(error.message));
  page.on(
    "request",
    (request) => /^(file|blob|data):/.test(request.url()) || noise.push(request.url()),
  );

  await page.goto(pathToFileURL(process.env.PLAYGROUND).href);
  for (const [place, selector, text] of PLACES) {
    await page.evaluate((hash) => void (location.hash = hash), place);
    const says = (where, what) => document.querySelector(where)?.textContent.includes(what);
    await page.waitForFunction(says, { polling: 100 }, selector, text);
  }
  assert.deepEqual(noise, []);
});
