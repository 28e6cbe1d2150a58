// The functions of base/machine.h.
mergeInto(LibraryManager.library, {
  machine_milliseconds__deps: ['emscripten_get_now'],
  machine_milliseconds: function () {
    return _emscripten_get_now();
  },

  machine_cores: function () {
    return navigator.hardwareConcurrency || 1;
  },

  machine_download: function (path) {
    Tilescope.download(UTF8ToString(path));
  },

  machine_random_bits: function () {
    return crypto.getRandomValues(new Uint32Array(1))[0];
  },
});
