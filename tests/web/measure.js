// The measures of the benchmark's group `web`: node measure.js NAME [ARGUMENT...] prints the
// figures as a JSON array, in the order of their metrics in tests/bench/main.c.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { BUILD, launch, open, serve, started } from './launch.js';

const VISITS = 5;
const TURNS = 3;

function percentile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

const median = (values) => percentile(values, 0.5);

function size() {
  const site = join(BUILD, 'site');
  const sizes = readdirSync(site).map((name) => gzipSync(readFileSync(join(site, name))).length);
  return [sizes.reduce((sum, bytes) => sum + bytes) / 1e6];
}

// Runs in the page: notes when each frame began, and how long it took.
function recordFrames() {
  const request = window.requestAnimationFrame;
  window.framesMade = [];
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const began = performance.now();
      callback(time);
      window.framesMade.push({ began, work: performance.now() - began, at: performance.timeOrigin + performance.now() });
    });
}

async function recordedPage(browser, args, deviceScaleFactor = 1) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, deviceScaleFactor });
  const page = await context.newPage();
  await page.addInitScript(recordFrames);
  await page.addInitScript((given) => (window.Module = { arguments: given }), args);
  return page;
}

async function timeVisit(page, address) {
  await page.goto('about:blank');
  const began = Date.now();
  await page.goto(address, { waitUntil: 'commit' });
  await started(page);
  await page.waitForFunction(() => window.framesMade.length > 0, null, { polling: 50 });
  return ((await page.evaluate(() => window.framesMade[0].at)) - began) / 1000;
}

async function start(browser, address, args) {
  const first = [];
  const second = [];
  for (let i = 0; i < VISITS; i++) {
    const page = await recordedPage(browser, args);
    first.push(await timeVisit(page, address));
    second.push(await timeVisit(page, address));
    await page.context().close();
  }
  return [median(first), median(second)];
}

function cameToRest(page) {
  const hasRested = () => window.framesMade.length > 0 && performance.now() - window.framesMade.at(-1).began > 1000;
  return page.waitForFunction(hasRested, null, { polling: 500, timeout: 180000 });
}

async function frames(browser, address, [density, ...args]) {
  const page = await recordedPage(browser, args, Number(density));
  await timeVisit(page, address);
  await cameToRest(page);
  await page.evaluate(() => (window.framesMade = []));
  await page.keyboard.press('Space');
  await page.waitForFunction(() => document.title.endsWith('race finished'), null, { polling: 500, timeout: 120000 });
  await cameToRest(page);
  const made = await page.evaluate(() => window.framesMade);
  const seconds = (made.at(-1).began - made[0].began) / 1000;
  const work = made.map((frame) => frame.work);
  return [(made.length - 1) / seconds, median(work), percentile(work, 0.99), seconds];
}

async function idle(browser, address, args) {
  const page = await recordedPage(browser, args);
  await timeVisit(page, address);
  await cameToRest(page);
  const count = () => page.evaluate(() => window.framesMade.length);
  const before = await count();
  await page.waitForTimeout(5000);
  return [(await count()) - before];
}

async function solveInPage(browser, address, args) {
  const page = await open(browser, address, { args });
  const { printed, heap } = await page.evaluate(() => ({ printed: window.printed, heap: window.Module.HEAP8.length }));
  await page.context().close();
  return { ...JSON.parse(printed[0]), heap };
}

async function search(browser, address, [program, ...args]) {
  const turns = [];
  for (let i = 0; i < TURNS; i++) {
    const native = JSON.parse(spawnSync(program, args).stdout);
    const web = await solveInPage(browser, address, args);
    for (const key of ['status', 'moves', 'expanded', 'generated']) {
      if (web[key] !== native[key]) throw new Error(`${key} is ${web[key]} in the browser, and ${native[key]} natively`);
    }
    turns.push([web.seconds, native.seconds, web.seconds / native.seconds]);
  }
  return turns[0].map((_, figure) => median(turns.map((turn) => turn[figure])));
}

async function memory(browser, address, args) {
  const result = await solveInPage(browser, address, args);
  if (result.status !== 'limit') throw new Error(`the search ended as "${result.status}"`);
  return [result.peak_bytes / 2 ** 20, result.heap / 2 ** 20];
}

async function inBrowser(measure, args) {
  const [server, browser] = await Promise.all([serve(), launch()]);
  try {
    return await measure(browser, server.address, args);
  } finally {
    await browser.close();
    server.close();
  }
}

const [name, ...args] = process.argv.slice(2);
console.log(JSON.stringify(name === 'size' ? size() : await inBrowser({ start, frames, idle, search, memory }[name], args)));
