// The wheel with Ctrl is the browser's zoom. A touchpad's pinch comes as the same event, but with
// no key down, and over the tree or the map it zooms that.
'use strict';

(() => {
  const CAMERA = 2; // UiSurface
  const PIXELS_A_NOTCH = 22;
  let isControlDown = false;

  for (const type of ['keydown', 'keyup', 'mousemove'])
    addEventListener(type, (event) => (isControlDown = event.ctrlKey), true);

  addEventListener('wheel', (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.stopPropagation(); // or SDL would take it
    const isPinch = event.ctrlKey && !isControlDown;
    if (!isPinch || Tilescope.program?.call('on_point', event.clientX, event.clientY) !== CAMERA) return;
    event.preventDefault();
    Tilescope.program.call('on_wheel', -event.deltaY / PIXELS_A_NOTCH);
  }, { capture: true, passive: false });
})();
