// Fingers and pens. A tap clicks, and a finger at rest shows the tooltip. One that moves drags, or
// scrolls a list. Two pan and zoom the tree or the map.
'use strict';

(() => {
  const LIST = 1, CAMERA = 2; // UiSurface
  const SLOP = 8;
  const LONGEST_TAP_MILLISECONDS = 700;
  const PIXELS_A_NOTCH = 80; // about what a notch moves the list of nodes by
  const ZOOM_A_NOTCH = 1.25; // between the map's and the tree's
  const canvas = document.getElementById('canvas');
  const call = (...values) => Tilescope.program.call(...values);
  const fingers = new Map();
  // resting, dragging, scrolling, pinching; or spent, until the last finger is lifted
  let gesture = null;

  const pointAt = ({ x, y }) => call('on_point', Math.round(x), Math.round(y));
  const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

  function span() {
    const [a, b] = fingers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, length: Math.max(distance(a, b), 1) };
  }

  function beginPinch() {
    call('on_lift');
    const isOnCamera = pointAt(span()) === CAMERA;
    gesture = { kind: isOnCamera ? 'pinching' : 'spent', length: span().length };
    if (isOnCamera) call('on_press', true);
    else call('on_lift');
  }

  function pinch() {
    const now = span();
    pointAt(now);
    call('on_wheel', Math.log(now.length / gesture.length) / Math.log(ZOOM_A_NOTCH));
    gesture.length = now.length;
  }

  function down(event, place) {
    fingers.set(event.pointerId, place);
    if (fingers.size === 1) gesture = { kind: 'resting', start: place, since: event.timeStamp, surface: pointAt(place) };
    else if (fingers.size === 2 && (gesture.kind === 'resting' || gesture.surface === CAMERA)) beginPinch();
  }

  function move(event, place) {
    let before = fingers.get(event.pointerId);
    fingers.set(event.pointerId, place);
    if (gesture.kind === 'pinching') pinch();
    if (fingers.size > 1) return;
    if (gesture.kind === 'resting' && distance(place, gesture.start) > SLOP) {
      gesture.kind = gesture.surface === LIST ? 'scrolling' : 'dragging';
      if (gesture.kind === 'dragging') call('on_press', true);
      before = gesture.start;
    }
    if (gesture.kind === 'dragging') pointAt(place);
    if (gesture.kind === 'scrolling') call('on_wheel', (place.y - before.y) / PIXELS_A_NOTCH);
  }

  function up(event) {
    fingers.delete(event.pointerId);
    const isTap = gesture.kind === 'resting' && event.type === 'pointerup' &&
                  event.timeStamp - gesture.since < LONGEST_TAP_MILLISECONDS;
    if (isTap) call('on_press', true);
    if (isTap || gesture.kind === 'dragging') call('on_press', false);
    call('on_lift');
    gesture = { kind: 'spent', tap: isTap ? gesture.start : null };
  }

  function listen(type, handle) {
    canvas.addEventListener(type, (event) => {
      const isKnown = type === 'pointerdown' || fingers.has(event.pointerId);
      if (Tilescope.program && event.pointerType !== 'mouse' && isKnown) handle(event, { x: event.clientX, y: event.clientY });
    });
  }

  listen('pointerdown', down);
  listen('pointermove', move);
  listen('pointerup', up);
  listen('pointercancel', up);

  // Neither the browser nor SDL may make mouse events of these as well.
  canvas.addEventListener('pointerdown', (event) => event.pointerType !== 'mouse' && event.preventDefault());
  for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel']) {
    addEventListener(type, (event) => {
      if (event.target !== canvas) return;
      event.stopPropagation();
      if (event.cancelable) event.preventDefault();
      // Safari shows its keyboard only for a focus given during this event.
      if (type === 'touchend' && gesture?.tap) Tilescope.typing.noteTap(gesture.tap.x, gesture.tap.y);
    }, { capture: true, passive: false });
  }
  canvas.addEventListener('contextmenu', (event) => fingers.size > 0 && event.preventDefault());
})();
