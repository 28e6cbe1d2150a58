// An unseen input lies over the field in which the visitor types. It brings up the on-screen
// keyboard, and takes what comes with no key of its own: accents, composed text and suggestions.
'use strict';

Tilescope.typing = (() => {
  // An on-screen keyboard reports Backspace only by deleting something.
  const PADDING = ' '.repeat(64);
  const canvas = document.getElementById('canvas');
  const input = document.getElementById('typing');
  let field = { width: 0 };
  let passedOn = [];
  let isComposing = false;

  const isActive = () => field.width > 0;

  function reset() {
    input.value = PADDING;
    passedOn = [...PADDING];
  }

  function follow() {
    const hasKeys = [canvas, input, document.body].includes(document.activeElement);
    if (isActive()) {
      const { x, y, width, height, isNumber } = field;
      Object.assign(input.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
      input.inputMode = isNumber ? 'decimal' : 'text';
      input.hidden = false;
      reset();
    }
    if (hasKeys) (isActive() ? input : canvas).focus();
    input.hidden = !isActive();
  }

  // A change of focus sends events, which must not call the program while it calls the page.
  function place(next) {
    if (Object.keys(next).every((key) => next[key] === field[key])) return;
    field = next;
    queueMicrotask(follow);
  }

  // The visitor may have sent the keyboard away, and taps the field to get it back.
  function noteTap(x, y) {
    if (!isActive() || x < field.x || x > field.x + field.width || y < field.y || y > field.y + field.height) return;
    input.blur();
    follow();
  }

  // Text being composed is passed on as it grows, and taken back where it changes.
  input.addEventListener('input', (event) => {
    const now = [...input.value];
    let same = 0;
    while (same < now.length && now[same] === passedOn[same]) same++;
    for (let i = same; i < passedOn.length; i++) Tilescope.program.call('on_key', 'Backspace', 0, false, '');
    for (const character of now.slice(same)) Tilescope.program.call('on_key', '', 0, false, character);
    passedOn = now;
    if (!event.isComposing) reset();
  });
  // The browser's own editing keys must not move the caret into the padding, or delete all of it.
  input.addEventListener('beforeinput', (event) => {
    if (/^(delete(Word|Soft|Hard|Entire)|history)/.test(event.inputType)) event.preventDefault();
  });
  input.addEventListener('compositionstart', () => {
    isComposing = true;
    input.setSelectionRange(input.value.length, input.value.length);
  });
  // One more input event may follow, or the next composition.
  input.addEventListener('compositionend', () => {
    isComposing = false;
    setTimeout(() => isComposing || reset());
  });

  // SDL keeps a click from moving the focus. Its own listener comes first, and queues the click.
  canvas.addEventListener('mousedown', () => (isActive() ? input : canvas).focus());
  addEventListener('mouseup', () => Tilescope.program?.call('on_click'));

  return { place, noteTap, isActive };
})();
