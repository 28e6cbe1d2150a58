// Keeps the settings and the pattern databases between visits. Where the browser refuses to store
// them, they last as long as the tab.
'use strict';

Tilescope.storage = (() => {
  const { SETTINGS, TABLES, write } = Tilescope.folders;
  const SETTINGS_KEY = 'tilescope/settings.txt';
  const SETTINGS_FILE = `${SETTINGS}/settings.txt`;
  const TABLES_CACHE = 'tilescope-tables';
  // Every visit reads them all into memory.
  const MOST_TABLE_BYTES = 128 << 20;

  // Another tab may have saved meanwhile, so this comes before each save too.
  function fetchSettings() {
    try {
      const text = localStorage.getItem(SETTINGS_KEY);
      if (text !== null) write(SETTINGS_FILE, new TextEncoder().encode(text));
    } catch {
      // There is no storage.
    }
  }

  function storeSettings() {
    try {
      localStorage.setItem(SETTINGS_KEY, Module.FS.readFile(SETTINGS_FILE, { encoding: 'utf8' }));
    } catch {
      // There is no storage, or it is full.
    }
  }

  // The program sets a damaged file aside as it starts. The stored text follows it.
  function forgetDamagedSettings() {
    try {
      localStorage.setItem(`${SETTINGS_KEY}.damaged`, localStorage.getItem(SETTINGS_KEY));
      localStorage.removeItem(SETTINGS_KEY);
    } catch {
      // There is no storage.
    }
  }

  // The newest first. Those that no longer fit are dropped.
  async function readTables() {
    const cache = await caches.open(TABLES_CACHE);
    const tables = [];
    let total = 0;
    for (const request of [...(await cache.keys())].reverse()) {
      const blob = await (await cache.match(request)).blob();
      total += blob.size;
      if (total > MOST_TABLE_BYTES) await cache.delete(request);
      else tables.push({ name: request.url.split('/').pop(), bytes: new Uint8Array(await blob.arrayBuffer()) });
    }
    return tables;
  }

  async function storeTable(path) {
    const response = new Response(Module.FS.readFile(path));
    const cache = await caches.open(TABLES_CACHE);
    await cache.put(`/${TABLES_CACHE}/${path.split('/').pop()}`, response);
  }

  // Read while the program downloads.
  const storedTables = readTables().catch(() => []);

  Tilescope.beforeMain.push(async ({ FS }) => {
    fetchSettings();
    for (const { name, bytes } of await storedTables) write(`${TABLES}/${name}`, bytes);
    // A file gets its name once it is whole, whichever thread has written it.
    const { rename } = FS;
    FS.rename = (from, to) => {
      rename(from, to);
      if (to.startsWith(`${TABLES}/`)) storeTable(to).catch(() => {});
      if (from === SETTINGS_FILE) forgetDamagedSettings();
    };
  });
  return { fetchSettings, storeSettings };
})();
