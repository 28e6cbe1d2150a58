// The folders of the program's file system, which lies in the tab's memory. base/host.c has the
// first three names too.
'use strict';

Tilescope.folders = (() => {
  const OPENED = '/tilescope-opened';
  const DOWNLOADS = '/tilescope-downloads';
  const SITE = '/tilescope-site';
  const HOME = '/home/web_user';
  const SETTINGS = `${HOME}/.config/tilescope`;
  const TABLES = `${HOME}/.cache/tilescope/tables`;

  // As TEXT_INPUT_MAX_BYTES and PICTURE_MAX_FILE_BYTES. A larger file is not even copied in.
  const MOST_FILE_MEGABYTES = 64;

  function write(path, bytes) {
    Module.FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    Module.FS.writeFile(path, bytes, { canOwn: true });
  }

  // For a command line that is copied, where only the files' own names mean anything.
  function withoutTheirNames(text) {
    return text.replaceAll(`${OPENED}/`, '').replaceAll(`${SITE}/`, '');
  }

  Tilescope.beforeMain.push(({ FS }) => {
    for (const folder of [OPENED, DOWNLOADS, SITE, SETTINGS, TABLES]) FS.mkdirTree(folder);
    FS.chdir(OPENED);
  });
  return { OPENED, SITE, SETTINGS, TABLES, MOST_FILE_MEGABYTES, write, withoutTheirNames };
})();
