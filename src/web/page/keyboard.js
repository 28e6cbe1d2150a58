// Passes the program the keys that it uses, and leaves all others to the browser.
'use strict';

(() => {
  // SDL's names and modifier bits.
  const NAMES = {
    ' ': 'Space', Enter: 'Return', Escape: 'Escape', Tab: 'Tab', Backspace: 'Backspace', Delete: 'Delete',
    ArrowUp: 'Up', ArrowDown: 'Down', ArrowLeft: 'Left', ArrowRight: 'Right',
    Home: 'Home', End: 'End', PageUp: 'PageUp', PageDown: 'PageDown', F1: 'F1',
  };
  const SHIFT = 0x1, CONTROL = 0x40, ALT = 0x100;
  const isMac = /Mac|iPhone|iPad/.test(navigator.platform);

  const isCharacter = (key) => [...key].length === 1;

  // A browser gives a letter's key its Latin code under any alphabet, and the top row its digits.
  function nameOf(event) {
    const latin = String.fromCharCode(event.keyCode);
    return /[0-9A-Z]/.test(latin) ? latin : event.key;
  }

  // With Ctrl or Cmd. The system's own paste key comes as a paste event, which needs no permission.
  function shortcutOf(event) {
    const name = nameOf(event);
    if (event.shiftKey && name === 'Z') return { name: 'Y' };
    // While presenting, the size follows the window, and so the browser's zoom would do nothing.
    if (['+', '=', '-', '0'].includes(event.key))
      return Tilescope.program.call('has_cards_to_resize') ? { name: event.key } : null;
    if (event.shiftKey || (name === 'V' && event.metaKey === isMac)) return null;
    return ['C', 'V', 'O', 'S', 'Z', 'Y'].includes(name) || (name === 'A' && Tilescope.typing.isActive()) ? { name } : null;
  }

  // Null for a key that is the browser's.
  function keyOf(event) {
    const { program } = Tilescope;
    // AltGr, and Option on a Mac, type characters.
    const typesWithAlt = isCharacter(event.key) && (event.getModifierState('AltGraph') || (isMac && event.altKey && !event.metaKey));
    if (typesWithAlt) return { name: '', modifiers: ALT, text: event.key };
    if (event.altKey) return null;
    if (event.ctrlKey || event.metaKey) {
      const shortcut = shortcutOf(event);
      return shortcut && { ...shortcut, modifiers: CONTROL };
    }
    const modifiers = event.shiftKey ? SHIFT : 0;
    // A clicker's start button sends F5 or Shift+F5, and a reload would lose the lecturer's place.
    if (event.key === 'F5') return program.call('is_lecturing') ? { name: 'F5', modifiers } : null;
    if (event.key === 'Tab' && program.call('on_tab_out', event.shiftKey ? -1 : 1)) return null;
    const text = isCharacter(event.key) ? event.key : '';
    if (Object.keys(NAMES).includes(event.key)) return { name: NAMES[event.key], modifiers, text };
    return text ? { name: nameOf(event), modifiers, text } : null;
  }

  function isForProgram(event) {
    const isComposing = event.isComposing || event.keyCode === 229;
    return Tilescope.program && !Tilescope.hasFailed && !isComposing && !event.target.closest?.('a');
  }

  addEventListener('keydown', (event) => {
    const key = isForProgram(event) ? keyOf(event) : null;
    if (!key) return;
    event.preventDefault();
    Tilescope.program.call('on_key', key.name, key.modifiers, event.repeat, key.text ?? '');
  }, true);

  // SDL's listeners would keep every key from the browser.
  for (const type of ['keydown', 'keyup', 'keypress'])
    addEventListener(type, (event) => event.stopImmediatePropagation(), true);
})();
