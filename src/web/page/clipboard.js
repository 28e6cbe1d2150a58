// The system's clipboard.
'use strict';

Tilescope.clipboard = (() => {
  const NOTHING = 'The clipboard holds no text.';

  function paste(text) {
    if (text === '') Tilescope.program.warn(NOTHING);
    else if (Tilescope.typing.isActive() || !Tilescope.link.followText(text)) Tilescope.files.takeText('on_paste', text);
  }

  async function write(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      queueMicrotask(() => Tilescope.program.warn('Nothing was copied: the browser did not allow it.'));
    }
  }

  // For the menu's entry. A browser asks the visitor first, which it need not do for the key.
  async function read() {
    const text = await navigator.clipboard?.readText?.().catch(() => undefined);
    if (text !== undefined) paste(text);
    else Tilescope.program.warn('The browser did not let the page read the clipboard. Press Ctrl+V, or ⌘V on a Mac.');
  }

  addEventListener('paste', (event) => {
    if (!Tilescope.program || Tilescope.hasFailed) return;
    event.preventDefault();
    const data = event.clipboardData;
    // A spreadsheet offers a picture of its cells too.
    const isDocument = data.types.includes('text/plain') && data.types.includes('text/html');
    if (data.files.length > 0 && !isDocument) Tilescope.files.takeTransfer(data);
    else paste(data.getData('text/plain'));
  });

  return { read, write };
})();
