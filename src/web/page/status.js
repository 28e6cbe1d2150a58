// What the page shows in place of the program: progress, or why it cannot run. This file and
// support.js are ES5, so that any browser can say that much.
'use strict';

var Tilescope = {
  hasFailed: false,

  // Functions that loader.js calls with Emscripten's module, in turn, just before main. They may
  // return promises, write files with module.FS, and set module.arguments.
  beforeMain: [],

  showProgress: function (share) {
    document.getElementById('progress').value = share;
  },

  showProgram: function () {
    document.body.className = 'running';
    document.getElementById('licences').hidden = true;
  },

  // Only the first failure is shown, since the others follow from it.
  fail: function (why, whatToDo) {
    if (Tilescope.hasFailed) return;
    Tilescope.hasFailed = true;
    document.getElementById('why').textContent = why;
    document.getElementById('what-to-do').textContent = whatToDo;
    document.getElementById('licences').hidden = false;
    document.body.className = 'failed';
    document.title = 'Tilescope';
  },

  failToFetch: function (address, cause) {
    var name = address.replace(/\?.*/, '').replace(/.*\//, '');
    Tilescope.fail('Tilescope could not download ' + name + ' (' + cause + ').',
                   'Check the connection and reload the page. If this site is yours, upload the whole folder again.');
  },

  stop: function (reason) {
    Tilescope.fail('Tilescope has stopped: ' + reason,
                   'Reload the page to start again. If memory is short, close other tabs first.');
  },
};
