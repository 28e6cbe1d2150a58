// The part of the address after # is a command line. It is a stranger's text, so it never reaches
// main: app/link.c reads it as it would a lesson's line.
'use strict';

Tilescope.link = (() => {
  const QUOTED_OR_BRACKET = /'[^']*'|"(?:\\.|[^"\\])*"|‘[^’]*’|“[^”]*”|\\.|[()<>]/gs;
  const PROGRAM = /^\s*(\$\s+)?(tilescope|\.\/run)(\s+|$)/;
  let newest = 0;

  // Throws if the fragment cannot be decoded. A form's encoding has + for each space, and so none.
  function lineOf(fragment) {
    const spaced = /%20| /.test(fragment) ? fragment : fragment.replaceAll('+', ' ');
    const text = decodeURIComponent(spaced);
    if (text.includes('\0')) throw new URIError();
    // No shell is near, so a formula needs no quotes for its brackets.
    const escaped = text.replace(QUOTED_OR_BRACKET, (found) => (found.length === 1 ? `\\${found}` : found));
    return `tilescope ${escaped.replace(PROGRAM, '')}`;
  }

  // Mail and chat programs end a link at a quote or a bracket.
  function addressOf(line) {
    const fragment = encodeURIComponent(Tilescope.site.withNamesForLink(line).replace(PROGRAM, ''))
      .replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
      .replace(/%2F|%3A/g, decodeURIComponent);
    return `${location.origin}${location.pathname}#${fragment}`;
  }

  // Repeats an attempt for as long as it fails for want of a file. Null if it lacks none.
  function supplyFiles(attempt, isWanted) {
    const arrival = isWanted() ? Tilescope.site.supply(attempt()) : null;
    return arrival?.then(() => supplyFiles(attempt, isWanted)) ?? null;
  }

  // A link that needs no file opens before the first frame, since nothing is awaited for it.
  async function open(line, isWanted) {
    const { program } = Tilescope;
    Tilescope.site.forgetFailures();
    const ownFiles = supplyFiles(() => program.text('link_try', line), isWanted);
    if (ownFiles) {
      program.tell('Downloading the files of that link…');
      await ownFiles;
    }
    const scenesFiles = Array.from({ length: program.call('link_scene_count') }, (_, scene) =>
      supplyFiles(() => program.text('link_try_scene', scene), isWanted));
    if (scenesFiles.some(Boolean)) await Promise.all(scenesFiles);
    if (isWanted()) program.call('on_link', line);
  }

  function follow(fragment = location.hash.slice(1)) {
    const number = ++newest;
    if (!Tilescope.program || fragment === '') return;
    let line;
    try {
      line = lineOf(fragment);
    } catch {
      Tilescope.program.warn('The link was not opened: it has a % that is not the code of a character. ' +
                             'It may have been cut short. A % itself is written %25.');
      return;
    }
    open(line, () => number === newest).catch((error) => Tilescope.stop(error.message));
  }

  // Follows a link to this page that was pasted or dropped. False for any other text.
  function followText(text) {
    const [, page, fragment] = text.trim().match(/^([^#\s]+)#(.+)$/) ?? [];
    const withoutName = (address) => address?.replace(/(index(\.html)?)?(\?.*)?$/, '');
    if (withoutName(page) !== withoutName(location.origin + location.pathname)) return false;
    follow(fragment);
    return true;
  }

  addEventListener('hashchange', () => follow());
  return { follow, followText, addressOf };
})();
