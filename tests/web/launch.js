// Serves the built site on loopback, and opens it in the system's Chromium.
import { spawn } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

export const BUILD = fileURLToPath(new URL('../../build-web', import.meta.url));

function onPath(name) {
  for (const folder of process.env.PATH.split(delimiter)) {
    try {
      accessSync(join(folder, name), constants.X_OK);
      return join(folder, name);
    } catch {
      // It may be in the next folder.
    }
  }
  throw new Error(`${name} is not on the PATH; install it, or name a browser in CHROMIUM`);
}

// A plain static host that sets no headers, with the site in a subfolder. Any free port by default.
export async function serve({ folder = BUILD, path = 'site/', port = process.env.TILESCOPE_TEST_PORT ?? 0 } = {}) {
  const server = spawn('python3', ['-u', '-m', 'http.server', '--bind', '127.0.0.1', '--directory', folder, port],
                       { stdio: ['ignore', 'pipe', 'ignore'] });
  const close = () => server.kill();
  process.once('exit', close);
  for await (const line of createInterface(server.stdout))
    return { address: line.match(/\((http:.*)\)/)[1] + path, close };
  throw new Error('the server did not start');
}

// Playwright itself turns off the browser's background networking.
export function launch(options = {}) {
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath('chromium'), ...options });
}

// Resolves once the first frame is drawn or main has returned, and rejects with any other failure.
export async function started(page) {
  await page.locator('html[data-state], body.failed').first().waitFor({ state: 'attached', timeout: 60000 });
  if (!(await page.evaluate(() => document.documentElement.dataset.state)))
    throw new Error(await page.locator('#why').textContent());
}

// A first visit, with a profile of its own. `args` go straight to main, and so may name a command;
// what it prints is then in window.printed. The other options are those of Playwright's newContext.
export async function open(browser, address, { args, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const page = await context.newPage();
  if (args) {
    await page.addInitScript((given) => {
      window.printed = [];
      window.Module = { arguments: given, print: (line) => window.printed.push(line) };
    }, args);
  }
  await page.goto(address, { waitUntil: 'commit' });
  await started(page);
  return page;
}
