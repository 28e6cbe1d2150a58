// What a visitor does in a tab, and sees. Controls are found by their names, and then really clicked.
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';

const NATIVE = process.env.TILESCOPE_NATIVE ?? fileURLToPath(new URL('../../build-test/tilescope', import.meta.url));
const PATIENCE = Number(process.env.TILESCOPE_PATIENCE ?? 60) * 1000;

export const native = (...args) => execFileSync(NATIVE, args, { encoding: 'utf8' });

// The rows of a table of results, less what depends on the machine.
export function countsIn(csv) {
  const [names, ...rows] = csv.trim().split(/\r?\n/).map((line) => line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/));
  return rows.map((row) => Object.fromEntries(names.map((name, i) => [name, row[i]])
    .filter(([name]) => name !== 'seconds' && name !== 'peak_bytes')));
}

export class Visitor {
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE);
    // Playwright begins to catch pickers some time after the first listener, and a key can be quicker.
    page.on('filechooser', () => {});
  }

  async until(what, isReady, argument) {
    try {
      return await (await this.page.waitForFunction(isReady, argument, { polling: 20 })).jsonValue();
    } catch (cause) {
      this.page.setDefaultTimeout(PATIENCE / 10); // the run has failed, and should end soon
      throw new Error(`no ${what}; the title is "${await this.page.title()}" and the notice "${await this.notice()}"`, { cause });
    }
  }

  async repeatUntil(what, attempt) {
    for (const deadline = Date.now() + PATIENCE; Date.now() < deadline;) {
      const outcome = await attempt();
      if (outcome) return outcome;
    }
    throw new Error(`no ${what}; the notice is "${await this.notice()}"`);
  }

  notice() {
    return this.page.locator('#notice').textContent();
  }

  seesTitle(pattern) {
    return this.until(`title ${pattern}`, (wanted) => document.title.match(wanted)?.input, pattern);
  }

  seesNotice(pattern) {
    return this.until(`notice ${pattern}`, (wanted) => document.getElementById('notice').textContent.match(wanted)?.input, pattern);
  }

  // A control by its name, or a menu's item by its label.
  async placeOf(name, index = 0) {
    const place = await this.until(`control ${name}`, (both) => Tilescope.program.text('place_of_control', ...both), [name, index]);
    return place.split(' ').map(Number);
  }

  async click(...names) {
    for (const name of names) await this.page.mouse.click(...(await this.placeOf(name)));
  }

  async tap(...names) {
    for (const name of names) await this.page.touchscreen.tap(...(await this.placeOf(name)));
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  // Resolves once the page has seen the new fragment.
  follow(fragment) {
    return this.page.evaluate((text) => new Promise((resolve) => {
      history.replaceState(null, '', location.pathname);
      addEventListener('hashchange', () => resolve(), { once: true });
      location.hash = text;
    }), fragment);
  }

  putOnClipboard(text) {
    return this.page.evaluate((given) => navigator.clipboard.writeText(given), text);
  }

  async copiedBy(act) {
    await this.putOnClipboard('');
    await act();
    return this.repeatUntil('copy', () => this.page.evaluate(() => navigator.clipboard.readText()));
  }

  copy(label) {
    return this.copiedBy(() => this.click('export', label));
  }

  seesCommandLine(pattern) {
    return this.repeatUntil(`command line ${pattern}`, async () => pattern.test(await this.copy('Copy command line')));
  }

  async downloadedBy(act) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), act()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  async counts() {
    const { bytes } = await this.downloadedBy(() => this.click('export', 'Results…', 'save'));
    await this.seesNotice(/^Saved tilescope-results\.csv$/);
    return countsIn(bytes.toString());
  }

  // `files` has the contents by name.
  async pick(files, act) {
    const [picker] = await Promise.all([this.page.waitForEvent('filechooser'), act()]);
    await picker.setFiles(Object.entries(files).map(([name, contents]) => ({ name, mimeType: '', buffer: Buffer.from(contents) })));
  }

  // Through the browser's own drag and drop: { files } with paths, or { text }.
  async drop({ files = [], text }) {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: text ? [{ mimeType: 'text/plain', data: text }] : [], files, dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop']) await session.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
    await session.detach();
  }

  // Each step has a place for each finger.
  async moveFingers(...steps) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [i, step] of steps.entries()) {
      const touchPoints = step.map(([x, y], id) => ({ x, y, id }));
      await session.send('Input.dispatchTouchEvent', { type: i === 0 ? 'touchStart' : 'touchMove', touchPoints });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await session.detach();
  }

  // Once they have stayed the same for some frames, since a map is drawn over several.
  pixelsAround(x, y) {
    return this.page.evaluate(async (place) => {
      const context = document.getElementById('canvas').getContext('2d');
      let pixels = '';
      for (let alike = 0; alike < 4;) {
        await new Promise(requestAnimationFrame);
        const now = context.getImageData(...place, 100, 100).data.join();
        alike = now === pixels ? alike + 1 : 0;
        pixels = now;
      }
      return pixels;
    }, [x - 50, y - 50]);
  }

  // Waits for the corner of the canvas to have that theme's background.
  seesTheme(theme) {
    return this.until(`${theme} theme`, (isLight) =>
      document.getElementById('canvas').getContext('2d').getImageData(2, 2, 1, 1).data[0] > 128 === isLight, theme === 'light');
  }
}
