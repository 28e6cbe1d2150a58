// The functions of page.h that say when a frame is made.
mergeInto(LibraryManager.library, {
  $pageFrames: { make: null, isRequested: false, timer: 0 },

  page_run_pageFrames_deps: ['$pageFrames', '$getWasmTableEntry', 'page_request_frame'],
  page_run_frames: function (frame, context) {
    pageFrames.make = function () {
      getWasmTableEntry(frame)(context);
    };
    // Moving to a display of another density need not change the size in CSS pixels.
    (function watchDensity() {
      _page_request_frame();
      matchMedia('(resolution: ' + devicePixelRatio + 'dppx)').addEventListener('change', watchDensity, { once: true });
    })();
    addEventListener('resize', _page_request_frame);
    throw 'unwind';
  },

  page_request_frame__deps: ['$pageFrames'],
  page_request_frame__proxy: 'async',
  page_request_frame__sig: 'v',
  page_request_frame: function () {
    if (pageFrames.isRequested) return;
    pageFrames.isRequested = true;
    requestAnimationFrame(function () {
      pageFrames.isRequested = false;
      if (pageFrames.make && !Tilescope.hasFailed) pageFrames.make();
    });
  },

  page_request_frame_after__deps: ['$pageFrames', 'page_request_frame'],
  page_request_frame_after: function (seconds) {
    clearTimeout(pageFrames.timer);
    if (seconds <= 0) _page_request_frame();
    else if (isFinite(seconds)) pageFrames.timer = setTimeout(_page_request_frame, Math.ceil(seconds * 1000));
  },

  page_stop: function (reason) {
    Tilescope.stop(UTF8ToString(reason));
  },
});
