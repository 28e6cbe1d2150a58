// Says so if this browser, or this way of opening the page, cannot run the program.
'use strict';

(function () {
  // A module with a shared memory, and one function that makes a SIMD vector.
  var PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 5, 4, 1, 3, 1, 1,
               10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

  function hasWebAssembly() {
    return typeof WebAssembly === 'object' && WebAssembly.validate(new Uint8Array(PROBE)) &&
           'crossOriginIsolated' in window;
  }

  if (location.protocol === 'file:') {
    Tilescope.fail('Tilescope cannot run from a file, since browsers give threads only to pages from a web server.',
                   'Put this folder on a web host and open it by its https address. To try it on this computer, ' +
                   'run "python3 -m http.server --bind 127.0.0.1" in the folder and open the address that it prints.');
  } else if (window.isSecureContext === false) {
    Tilescope.fail('Tilescope cannot run over plain http, since browsers give threads only to secure pages.',
                   'Change the start of the address to https. If that fails, ask whoever runs this site to turn on https.');
  } else if (!hasWebAssembly()) {
    Tilescope.fail('This browser is too old for Tilescope, or has WebAssembly turned off.',
                   'Open this address in Chrome or Edge 91, Firefox 89, Safari 16.4, or anything newer.');
  }

  // A script that could not be fetched, and any error of ours, on the page or in a thread.
  addEventListener('error', function (event) {
    if (event.target.src) Tilescope.failToFetch(event.target.src, 'it did not arrive');
    else if (/^(blob:)?http/.test(event.filename)) Tilescope.stop(event.message);
  }, true);
})();
