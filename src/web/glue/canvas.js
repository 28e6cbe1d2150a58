// The functions of page.h that show something. page/canvas.js does the work.
mergeInto(LibraryManager.library, {
  page_width: function () {
    return Tilescope.canvas.size().width;
  },

  page_height: function () {
    return Tilescope.canvas.size().height;
  },

  page_present: function (pixels, width, height, changed, count) {
    var memory = wasmMemory.buffer;
    Tilescope.canvas.present(new Int32Array(memory, pixels, width * height), width, height,
                             new Int32Array(memory, changed, 4 * count));
  },

  page_set_full_screen: function (isFullScreen) {
    Tilescope.setFullScreen(Boolean(isFullScreen));
  },

  page_show_licences_link: function (isShown) {
    document.getElementById('licences').hidden = !isShown;
  },
});
