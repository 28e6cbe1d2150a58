// Downloads the files of this site that a link or its lesson names, and nothing from elsewhere.
// The copies lie in a folder of their own, laid out as on the host.
'use strict';

Tilescope.site = (() => {
  const { SITE, MOST_FILE_MEGABYTES, write } = Tilescope.folders;
  const MOST_MEGABYTES = 192;
  const PATIENCE_SECONDS = 30;
  const NOT_YET = 'has not been downloaded';
  const ELSEWHERE = 'is not on this site';

  const downloads = new Map(); // by path on the host: { ended, outcome }
  let bytesHeld = 0;
  let lastWanted = null;

  const encoded = (path) => path.split('/').map(encodeURIComponent).join('/');

  // The path on the host, decoded; or null. A lesson's names are plain paths from its folder. A
  // link's are from the page or the host's root, or whole addresses.
  function pathOnHost(folder, name) {
    if (name.startsWith('//') || name.includes('\\')) return null;
    const isAddress = folder === null && /^[a-z][a-z0-9+.-]*:/i.test(name);
    const relative = folder === null ? name : `${folder.slice(SITE.length)}/${name}`;
    try {
      const address = new URL(isAddress ? name : encoded(relative), location.href);
      const parts = address.pathname.split('/').filter((part) => part !== '').map(decodeURIComponent);
      const isPlain = parts.length > 0 && !parts.some((part) => /[/\0]|^\.\.?$/.test(part));
      const isHere = address.origin === location.origin && address.protocol === location.protocol;
      return isPlain && isHere ? `/${parts.join('/')}` : null;
    } catch {
      return null;
    }
  }

  // Gives { path } or { cause }.
  function find(folder, name) {
    const path = pathOnHost(folder, name);
    if (path === null) return { cause: ELSEWHERE };
    lastWanted = path;
    return downloads.get(path)?.outcome ?? { cause: NOT_YET };
  }

  // The size is counted as it arrives, since a host need not tell it.
  async function receive(response, noteProgress) {
    const reader = response.body.getReader();
    const parts = [];
    let size = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      noteProgress();
      parts.push(part.value);
      size += part.value.length;
      if (size > MOST_FILE_MEGABYTES << 20) return { cause: `is larger than ${MOST_FILE_MEGABYTES} MB` };
    }
    if (bytesHeld + size > MOST_MEGABYTES << 20)
      return { cause: `is too much: the site's files may take ${MOST_MEGABYTES} MB in all` };
    bytesHeld += size;
    return { bytes: new Uint8Array(await new Blob(parts).arrayBuffer()) };
  }

  async function download(path) {
    const stop = new AbortController();
    let timer = 0;
    const noteProgress = () => {
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(), PATIENCE_SECONDS * 1000);
    };
    try {
      noteProgress();
      // In this mode the browser follows no redirect to another origin.
      const response = await fetch(encoded(path), { mode: 'same-origin', cache: 'no-cache', signal: stop.signal });
      if (response.status === 404) return { cause: 'was not found on this site' };
      if (!response.ok) return { cause: `could not be downloaded: the host answered ${response.status}` };
      const { bytes, cause } = await receive(response, noteProgress);
      if (bytes) write(SITE + path, bytes);
      return bytes ? { path: SITE + path } : { cause };
    } catch {
      return { cause: 'could not be downloaded: the connection failed, or it leads to another site' };
    } finally {
      clearTimeout(timer);
      stop.abort();
    }
  }

  // If a line was just refused for want of a file, a promise of the attempt to get that; else null.
  function supply(refusal) {
    if (!refusal.includes(NOT_YET) || lastWanted === null || downloads.get(lastWanted)?.outcome) return null;
    if (!downloads.has(lastWanted)) {
      const entry = {};
      entry.ended = download(lastWanted).then((outcome) => Object.assign(entry, { outcome }));
      downloads.set(lastWanted, entry);
    }
    return downloads.get(lastWanted).ended;
  }

  function forgetFailures() {
    for (const [path, { outcome }] of downloads) {
      if (outcome?.cause) downloads.delete(path);
    }
  }

  // Puts the names that a link would give in place of the copies' paths.
  function withNamesForLink(line) {
    const pageFolder = pathOnHost(null, 'x')?.slice(0, -1) ?? '/';
    return line.replaceAll(SITE + pageFolder, '').replaceAll(`${SITE}/`, '/');
  }

  return { find, supply, forgetFailures, withNamesForLink };
})();
