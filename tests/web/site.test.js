// Uses the site in headless Chromium as a visitor would. The counts to expect are the native
// build's. A page takes seconds to load, so the tests share one tab where they can.
import assert from 'node:assert/strict';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, before, test } from 'node:test';
import { startHost } from './host.js';
import { launch, open, started } from './launch.js';
import { Visitor, countsIn, native } from './visitor.js';

const BOARD = '4 8 2/7 3 6/5 1 0';
const SCRIPT = `function h(board, goal)
  local wrong = 0
  for i = 1, #board do if board[i] ~= goal[i] then wrong = wrong + 2 end end
  return wrong
end
`;
const lessonOf = (...lines) =>
  `<!-- tilescope lesson 1 -->\n${lines.map((line, i) => `\n## Scène ${i + 1}\n\nLook.\n\n    tilescope ${line}\n`).join('')}`;
const PICTURE_LESSON = lessonOf('482736510 --picture img/cat.png', 'boards.txt -a astar:twice.lua');

let browser, host, otherHost, scratch, picture, visitor;
const requested = [];

const nativeCounts = (command, ...args) => countsIn(native(command, ...args, '--csv'));

async function onDisk(files) {
  for (const [name, contents] of Object.entries(files)) {
    await mkdir(dirname(join(scratch, name)), { recursive: true });
    await writeFile(join(scratch, name), contents);
  }
  return Object.keys(files).map((name) => join(scratch, name));
}

async function inNewTab(fragment = '') {
  const page = await visitor.page.context().newPage();
  await page.goto(host.address + fragment, { waitUntil: 'commit' });
  await started(page);
  return new Visitor(page);
}

before(async () => {
  scratch = await mkdtemp(join(tmpdir(), 'tilescope-'));
  process.env.XDG_CACHE_HOME = scratch;
  native('render', '162573048', '--window', '900x600', '--scale', '1', '-o', join(scratch, 'picture.png'));
  picture = await readFile(join(scratch, 'picture.png'));
  otherHost = await startHost({ '/lesson.md': lessonOf('482736510') });
  host = await startHost({
    '/course/week 1/lesson.md': PICTURE_LESSON,
    '/course/week 1/img/cat.png': picture,
    '/course/week 1/boards.txt': '162573048\n',
    '/course/week 1/twice.lua': SCRIPT,
    '/course/tilescope/gaps.md': lessonOf('482736510 --picture gone.png', '../secret.txt', '162573048'),
    '/course/tilescope/large.md': lessonOf('482736510') + 'x'.repeat(1 << 20),
    '/course/tilescope/moved.md': { redirect: `${otherHost.origin}/lesson.md` },
  });
  browser = await launch();
  const page = await open(browser, host.address, { hasTouch: true, permissions: ['clipboard-read', 'clipboard-write'] });
  page.context().on('request', (request) => requested.push(request.url()));
  requested.push(...(await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))));
  visitor = new Visitor(page);
});

after(async () => {
  await browser?.close();
  host?.close();
  otherHost?.close();
  await rm(scratch, { recursive: true });
});

test('an algorithm picked by mouse solves a shuffled board with the native counts', async () => {
  const first = await visitor.copy('Copy board');
  await visitor.click('algorithm', 'shuffle');
  await visitor.press('End');
  await visitor.seesTitle(/solved in/);
  const board = await visitor.copy('Copy board');
  assert.notEqual(board, first);
  assert.deepEqual(await visitor.counts(), nativeCounts('solve', board, '-a', 'bfs'));
});

test('a race from a link has the native counts', async () => {
  const searches = ['-a', 'bfs', '-a', 'greedy', '-a', 'astar:conflict', '-a', 'idastar'];
  await visitor.follow(encodeURIComponent(`482736510 --screen compare ${searches.join(' ')} --speed max`));
  await visitor.click('play');
  await visitor.seesTitle(/race finished/);
  assert.deepEqual(await visitor.counts(), nativeCounts('compare', '482736510', ...searches));
});

test('a link is read as people write it', async () => {
  const forms = ['482736510+-a+ucs', `tilescope "${BOARD}" -a ucs`, '%274+8+2%2F7+3+6%2F5+1+0%27+-a+ucs'];
  for (const form of forms) {
    await visitor.follow('162573048');
    await visitor.follow(form);
    assert.match(await visitor.copy('Copy command line'), new RegExp(`^tilescope '${BOARD}' -a ucs`));
  }
});

test('a bad link gives a message and leaves the scene', async () => {
  await visitor.pick({ 'mine.txt': '162573048' }, () => visitor.press('Control+o'));
  await visitor.seesNotice(/mine\.txt/);
  const causes = [
    ['482736510%2', /a % that/],
    ['482736510 -a nonsense', /nonsense/],
    ['solve 482736510', /without "solve"/],
    ['482736510 --quit-when-done', /no part of a scene/],
    ['mine.txt', /mine\.txt was not found on this site/],
    ['--lesson large.md', /limit of 1 MB/],
    ['/tilescope-opened/mine.txt', /mine\.txt was not found on this site/],
    ['--lesson moved.md', /another site/],
    [`--lesson ${otherHost.origin}/lesson.md`, /http:.* is not on this site/],
    [`--lesson ${otherHost.origin.slice('http:'.length)}/lesson.md`, /: \/\/.* is not on this site/],
    [`--lesson ${host.origin}/..%252Ftilescope-opened%252Fmine.txt`, /mine\.txt is not on this site/],
  ];
  for (const [fragment, cause] of causes) {
    await visitor.follow(fragment);
    assert.match(await visitor.seesNotice(cause), /^The link was not opened/);
  }
  assert.equal(await visitor.copy('Copy board'), '1 6 2/5 7 3/0 4 8');
});

test('a lesson on the site brings its files, and can be linked to', async () => {
  await visitor.follow('--lesson "../week 1/lesson.md" --scene 2');
  await visitor.seesTitle(/scene 2 of 2/);
  await visitor.press('End');
  await visitor.seesTitle(/solved in/);
  const [script] = await onDisk({ 'twice.lua': SCRIPT });
  assert.equal((await visitor.counts())[0].expanded, nativeCounts('solve', '162573048', '-a', `astar:${script}`)[0].expanded);
  const link = await visitor.copy('Copy link');
  assert.equal(link, `${host.address}#--lesson%20%27/course/week%201/lesson.md%27%20--scene%202`);

  await visitor.follow("482736510 -a 'greedy:/course/week 1/twice.lua'");
  await visitor.seesCommandLine(/greedy/);
  assert.match(await visitor.copy('Copy link'), /greedy:\/course\/week%201\/twice\.lua/);

  await visitor.follow('--lesson gaps.md');
  await visitor.seesTitle(/scene 3 of 3/);
  assert.match(await visitor.notice(), /gone\.png was not found on this site[^]*outside the lesson's folder/);
  assert.ok(!host.requests.includes('/course/secret.txt'));

  await visitor.follow('--lesson "/course/week 1/lesson.md"');
  await visitor.seesTitle(/scene 1 of 2/);
  assert.match(await visitor.copy('Copy command line'), /--picture .*img\/cat\.png/);
  await visitor.follow('--lesson builtin --scene 3');
  await visitor.seesTitle(/scene 3 of/);
  assert.equal(await visitor.copy('Copy link'), `${host.address}#--lesson%20builtin%20--scene%203`);
});

test('a copied link carries a typed heuristic, and says that it cannot carry a file', async () => {
  const formula = 'max(manhattan, conflict) + 1';
  await visitor.follow('482736510 -a astar');
  await visitor.click('heuristic', 'Your own…');
  await visitor.page.keyboard.type(formula);
  await visitor.press('Enter');
  await visitor.until('end of typing', () => !Tilescope.typing.isActive());
  const link = await visitor.copy('Copy link');
  await visitor.follow('162573048 -a bfs');
  await visitor.follow(new URL(link).hash);
  await visitor.seesCommandLine(/conflict/);
  await visitor.press('End');
  await visitor.seesTitle(/solved in/);
  assert.deepEqual(await visitor.counts(), nativeCounts('solve', BOARD, '-a', `astar:${formula}`));

  await visitor.drop({ files: await onDisk({ 'twice.lua': SCRIPT }) });
  await visitor.seesNotice(/The heuristic is now/);
  assert.match(await visitor.copy('Copy link'), /astar:manhattan/);
  await visitor.seesNotice(/cannot carry your file twice\.lua/);
});

test('the keys and the menu paste and copy through the clipboard', async () => {
  const ways = [[() => visitor.press('Control+v'), '1 2 3/4 5 6/0 7 8'], [() => visitor.press('Meta+v'), '1 2 3/0 5 6/4 7 8'],
                [() => visitor.click('board menu', 'Paste'), '0 2 3/1 5 6/4 7 8']];
  for (const [paste, board] of ways) {
    await visitor.follow('162573048');
    await visitor.putOnClipboard(board.replaceAll('/', '\n'));
    await paste();
    await visitor.seesNotice(/clipboard/);
    assert.equal(await visitor.copiedBy(() => visitor.press('Control+c')), board);
  }
});

test('a picture downloads under a name that was pasted and typed', async () => {
  await visitor.press('Control+s');
  await visitor.putOnClipboard('größe-');
  await visitor.press('Control+v');
  await visitor.page.keyboard.insertText('八');
  assert.equal(await visitor.copiedBy(() => visitor.press('Control+a', 'Control+c')), 'größe-八.png');
  const { name, bytes } = await visitor.downloadedBy(() => visitor.press('Enter'));
  assert.equal(name, 'größe-八.png');
  assert.equal(bytes.toString('latin1', 1, 4), 'PNG');
  assert.deepEqual([bytes.readUInt32BE(16), bytes.readUInt32BE(20)], [2560, 1600]);
  await visitor.seesNotice(/^Saved größe-八\.png$/);
});

test('dropping takes text, a log, and a lesson with its files', async () => {
  await visitor.drop({ text: '1 2 3\n4 0 5\n7 8 6' });
  await visitor.seesNotice(/dropped text/);
  assert.equal(await visitor.copy('Copy board'), '1 2 3/4 0 5/7 8 6');

  native('solve', '162573048', '-a', 'astar', '--trace', join(scratch, 'log.csv'));
  await visitor.drop({ files: [join(scratch, 'log.csv')] });
  await visitor.click('close log');

  await visitor.drop({ files: await onDisk({ 'alone.md': PICTURE_LESSON }) });
  await visitor.seesNotice(/needs the file img\/cat\.png/);
  await visitor.drop({ files: await onDisk({ 'cat.png': picture, 'lesson.md': PICTURE_LESSON, 'boards.txt': '162573048' }) });
  await visitor.seesTitle(/scene 1 of 2/);
  assert.match(await visitor.copy('Copy command line'), /--picture cat\.png/);

  await onDisk({ 'week/lesson.md': lessonOf('482736510 --picture img/dog.png'), 'week/img/dog.png': picture });
  await visitor.drop({ files: [join(scratch, 'week')] });
  await visitor.seesTitle(/scene 1 of 1/);
});

test('a lesson that scenes are added to downloads whole', async () => {
  for (const [board, count] of [['162573048', 2], ['482736510', 3]]) {
    await visitor.click('learn', 'Add this scene to a lesson…');
    const { name, bytes } = await visitor.downloadedBy(() => visitor.click('add scene'));
    assert.equal(name, 'lesson.md');
    assert.equal(bytes.toString().match(/^## /gm).length, count);
    await visitor.follow(board);
  }
});

test('the browser keeps its own keys', async () => {
  await visitor.follow('162573048');
  const isTaken = (key, modifiers = {}) => visitor.page.evaluate((init) =>
    !document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { ...init, bubbles: true, cancelable: true })),
  { key, keyCode: key.length === 1 ? key.toUpperCase().charCodeAt(0) : 0, ...modifiers });
  for (const key of ['r', 'l', 't', 'w', 'f', '+', '-', '0']) assert.equal(await isTaken(key, { ctrlKey: true }), false, key);
  for (const key of ['F5', 'F11', 'F12']) assert.equal(await isTaken(key), false, key);
  assert.equal(await isTaken('ArrowLeft', { altKey: true }), false);
  for (const shiftKey of [false, true]) {
    let presses = 0;
    while (presses < 100 && (await isTaken('Tab', { shiftKey }))) presses++;
    assert.ok(presses > 0 && presses < 100, `${presses} presses`);
  }

  await visitor.follow('--lesson builtin --present');
  await visitor.seesTitle(/scene 1 of/);
  assert.match(await visitor.page.evaluate(() => Tilescope.program.text('place_of_control', 'learn', 0)), /^$/);
  assert.equal(await isTaken('F5'), true);
  await visitor.placeOf('learn');
});

test('fingers tap, pinch, scroll and bring up the keyboard', async () => {
  await visitor.follow('162573048 -a astar --large-map');
  const [x, y] = await visitor.placeOf('map');
  const whole = await visitor.pixelsAround(x, y);
  await visitor.moveFingers([[x - 30, y], [x + 30, y]], [[x - 60, y], [x + 60, y]], [[x - 120, y], [x + 120, y]]);
  await visitor.repeatUntil('zoom', async () => (await visitor.pixelsAround(x, y)) !== whole);
  await visitor.tap('fit');
  await visitor.repeatUntil('whole map', async () => (await visitor.pixelsAround(x, y)) === whole);

  await visitor.follow('482736510 -a bfs --screen tree --at 80');
  await visitor.seesTitle(/paused/);
  const [middle, row] = await visitor.placeOf('node rows');
  const boards = middle - 90;
  await visitor.placeOf('scrollbar');
  const first = await visitor.pixelsAround(boards, row);
  await visitor.moveFingers([[boards, row]], [[boards, row - 60]], [[boards, row - 120]]);
  await visitor.repeatUntil('scrolling', async () => (await visitor.pixelsAround(boards, row)) !== first);

  await visitor.tap('export', 'Picture…');
  await visitor.until('keyboard', () => document.activeElement.id === 'typing');
  await visitor.tap('cancel save');
  await visitor.until('end of typing', () => document.activeElement.id === 'canvas');
});

test('settings and tables are kept, but not what a link sets', async () => {
  const withTables = "'1 2 3 4/5 6 7 8/0 9 10 11' -a idastar:pdb --play --speed max";
  const tablesIn = ({ page }) => page.evaluate(() => Module.FS.readdir(Tilescope.folders.TABLES)
    .filter((name) => name.endsWith('.pdb')).map((name) => Module.FS.stat(`${Tilescope.folders.TABLES}/${name}`).ino));
  await visitor.follow(withTables);
  await visitor.seesTitle(/solved in 3 moves/);
  await visitor.repeatUntil('stored table', () => visitor.page.evaluate(async () => (await (await caches.open('tilescope-tables')).keys()).length));
  await visitor.follow('162573048');
  await visitor.drop({ text: BOARD });
  const second = await inNewTab('#-a%20nonsense');
  await second.seesNotice(/nonsense/);
  assert.equal(await second.copy('Copy board'), BOARD);
  const tables = await tablesIn(second);
  assert.equal(tables.length, 1);
  await second.follow(withTables);
  await second.seesTitle(/solved in 3 moves/);
  assert.deepEqual(await tablesIn(second), tables); // one built again would be another file

  await second.click('theme');
  await second.page.close();
  await visitor.drop({ text: '1 2 3/4 0 5/7 8 6' });
  await visitor.follow('162573048 --theme dark');
  await visitor.page.goto(host.address);
  await started(visitor.page);
  await visitor.seesTheme('light');
  assert.equal(await visitor.copy('Copy board'), '1 2 3/4 0 5/7 8 6');
});

test('a link opens on a visit without storage', async () => {
  await visitor.page.addInitScript(() => {
    for (const name of ['localStorage', 'caches'])
      Object.defineProperty(window, name, { get() { throw new DOMException('denied', 'SecurityError'); } });
  });
  await visitor.page.goto(`${host.address}index.html#482736510%20-a%20astar%20--play%20--speed%20max`);
  await started(visitor.page);
  await visitor.seesTitle(/solved in 20 moves/);
  await visitor.click('theme');
  await visitor.seesTheme('light');
});

test('nothing was asked of another host', () => {
  assert.ok(requested.length > 0);
  // The browser reports the redirect's target, though it refuses to ask for it.
  const foreign = requested.filter((address) => new URL(address).origin !== host.origin && !address.startsWith(otherHost.origin));
  assert.deepEqual(foreign, []);
  assert.deepEqual(otherHost.requests, []);
});
