// Shows the program's pixels on the canvas, one to each of the display's.
'use strict';

Tilescope.canvas = (() => {
  const canvas = document.getElementById('canvas');
  const context = canvas.getContext('2d', { alpha: false });
  let image = null; // the whole picture, since an ImageData cannot lie in shared memory
  let words = null;

  function size() {
    const { width, height } = canvas.getBoundingClientRect();
    const inPixels = (length) => Math.max(Math.round(length * devicePixelRatio), 1);
    return { width: inPixels(width), height: inPixels(height) };
  }

  // From 0xRRGGBB to the bytes red, green, blue and alpha.
  function convert(from, to, begin, end) {
    for (let i = begin; i < end; i++) {
      const colour = from[i];
      to[i] = 0xff000000 | ((colour & 0xff) << 16) | (colour & 0xff00) | ((colour >> 16) & 0xff);
    }
  }

  function repaint() {
    if (!image) return;
    canvas.width = image.width;
    canvas.height = image.height;
    context.putImageData(image, 0, 0);
  }

  function begin(pixels, width, height) {
    // SDL sizes the canvas, and so clears it, on every resize. This listener comes after SDL's.
    if (!image) addEventListener('resize', repaint);
    image = new ImageData(width, height);
    words = new Int32Array(image.data.buffer);
    convert(pixels, words, 0, words.length);
    repaint();
  }

  // `rects` has x, y, width and height for each rectangle that has changed.
  function present(pixels, width, height, rects) {
    if (image?.width !== width || image.height !== height) {
      begin(pixels, width, height);
      return;
    }
    for (let i = 0; i < rects.length; i += 4) {
      const x = rects[i], y = rects[i + 1], w = rects[i + 2], h = rects[i + 3];
      for (let row = y; row < y + h; row++) convert(pixels, words, row * width + x, row * width + x + w);
      context.putImageData(image, 0, 0, x, y, w, h);
    }
  }

  canvas.addEventListener('contextrestored', repaint);
  return { size, present };
})();
