// Files and text that the visitor picks, drops or pastes. The files are copied into the tab's
// memory, all before any is opened, so that a lesson finds its pictures.
'use strict';

Tilescope.files = (() => {
  const { OPENED, MOST_FILE_MEGABYTES, write } = Tilescope.folders;
  const MOST_FILES = 500;
  const MOST_MEGABYTES = 192;
  const picker = document.getElementById('picker');
  const sizes = new Map(); // of the copies, by path

  class Refusal extends Error {}

  async function copyIn({ name, file }) {
    const path = `${OPENED}/${name}`;
    if (file.size > MOST_FILE_MEGABYTES << 20) throw new Refusal(`${name} is larger than ${MOST_FILE_MEGABYTES} MB`);
    const held = [...sizes.values()].reduce((sum, size) => sum + size, 0) - (sizes.get(path) ?? 0);
    if (held + file.size > MOST_MEGABYTES << 20)
      throw new Refusal(`the files of one visit may take ${MOST_MEGABYTES} MB in all; reload the page to start afresh`);
    try {
      write(path, new Uint8Array(await file.arrayBuffer()));
    } catch {
      throw new Refusal(`${name} could not be read`);
    }
    sizes.set(path, file.size);
    return path;
  }

  // What comes with a lesson is there for its scenes. Other files open in turn.
  async function open(listing, isPicked) {
    const { program } = Tilescope;
    try {
      const found = await listing;
      const paths = [];
      for (const each of found) paths.push(await copyIn(each));
      const lesson = [...paths].sort().find((path) => program.call('is_lesson_file', path));
      if (!lesson && (found.length === 0 || found.some(({ name }) => name.includes('/'))))
        throw new Refusal('that folder has no lesson; drop its files instead');
      for (const path of lesson ? [lesson] : paths) program.call('on_file', path, isPicked);
    } catch (error) {
      program.warn(`Nothing was opened: ${error instanceof Refusal ? error.message : 'the files could not be read'}.`);
    }
  }

  const named = (files) => Array.from(files, (file) => ({ name: file.name, file }));

  async function gather(entries, found = []) {
    for (const entry of entries) {
      if (found.length >= MOST_FILES) throw new Refusal(`there are more than ${MOST_FILES} files`);
      if (entry.isFile) {
        found.push({ name: entry.fullPath.slice(1), file: await new Promise(entry.file.bind(entry)) });
        continue;
      }
      const reader = entry.createReader();
      const next = () => new Promise(reader.readEntries.bind(reader));
      for (let some = await next(); some.length > 0; some = await next())
        await gather(some.filter(({ name }) => !name.startsWith('.')), found);
    }
    return found;
  }

  // A transfer can be read only during its event.
  function takeTransfer(data) {
    const entries = Array.from(data.items, (item) => item.webkitGetAsEntry?.()).filter(Boolean);
    open(entries.some((entry) => entry.isDirectory) ? gather(entries) : named(data.files), false);
  }

  // `handler` is the program's function for it. A C string would end at a zero.
  function takeText(handler, text) {
    if (text.length > MOST_FILE_MEGABYTES << 20)
      Tilescope.program.warn(`That text is larger than ${MOST_FILE_MEGABYTES} MB.`);
    else Tilescope.program.call(handler, text.replaceAll('\0', '\ufffd'));
  }

  function pick(onlyPictures) {
    picker.accept = onlyPictures ? 'image/png,image/jpeg' : '';
    queueMicrotask(() => picker.click());
  }

  picker.addEventListener('change', () => {
    if (picker.files.length > 0) open(named(picker.files), true);
    picker.value = ''; // so that the same file can be picked again
  });

  // Left alone, the browser would show the file in place of the page.
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    if (!Tilescope.program) return;
    const text = event.dataTransfer.getData('text/plain');
    if (event.dataTransfer.files.length > 0) takeTransfer(event.dataTransfer);
    else if (text === '') Tilescope.program.warn('What was dropped is neither a file nor text.');
    else if (!Tilescope.link.followText(text)) takeText('on_dropped_text', text);
  });

  return { pick, takeTransfer, takeText };
})();
