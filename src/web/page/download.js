// Has the browser download a file of the program's, under its name.
'use strict';

Tilescope.download = (path) => {
  // The browser does not tell when it has read the address, and may ask the visitor first.
  const SECONDS_TO_KEEP = 120;
  const blob = new Blob([Module.FS.readFile(path)], { type: 'application/octet-stream' });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: path.split('/').pop() }).click();
  setTimeout(() => URL.revokeObjectURL(href), SECONDS_TO_KEEP * 1000);
};
