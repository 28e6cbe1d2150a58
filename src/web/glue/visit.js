// The functions of visit.h, and the way from the page into the program.
mergeInto(LibraryManager.library, {
  // Calls a function of app/visit.h. Strings are copied for the length of the call.
  $callProgram__deps: ['malloc', 'free'],
  $callProgram: function (name, values) {
    var copies = [];
    var numbers = values.map(function (value) {
      if (typeof value !== 'string') return Number(value);
      var size = lengthBytesUTF8(value) + 1;
      var copy = _malloc(size);
      copies.push(copy);
      if (copy) stringToUTF8(value, copy, size);
      return copy;
    });
    var answer = copies.includes(0) ? 0 : Module['_' + name].apply(null, numbers);
    copies.forEach(function (copy) {
      _free(copy);
    });
    if (copies.includes(0) && name !== 'on_notice')
      callProgram('on_notice', ['There is not enough memory for that text.', true]);
    return answer;
  },

  page_connect__deps: ['$callProgram'],
  page_connect: function () {
    Tilescope.program = {
      call: function (name) {
        return Tilescope.hasFailed ? 0 : callProgram(name, Array.from(arguments).slice(1));
      },
      text: function () {
        return UTF8ToString(Tilescope.program.call.apply(null, arguments));
      },
      tell: function (news) {
        Tilescope.program.call('on_notice', news, false);
      },
      warn: function (trouble) {
        Tilescope.program.call('on_notice', trouble, true);
      },
    };
    Tilescope.link.follow();
  },

  page_announce: function (text) {
    var notice = document.getElementById('notice');
    if (notice.textContent !== UTF8ToString(text)) notice.textContent = UTF8ToString(text);
  },

  page_copy: function (text) {
    Tilescope.clipboard.write(Tilescope.folders.withoutTheirNames(UTF8ToString(text)));
  },

  page_read_clipboard: function () {
    Tilescope.clipboard.read();
  },

  page_copy_link: function (line) {
    Tilescope.clipboard.write(Tilescope.link.addressOf(UTF8ToString(line)));
  },

  page_pick_files: function (onlyPictures) {
    Tilescope.files.pick(onlyPictures);
  },

  page_place_typing: function (x, y, width, height, isNumber) {
    Tilescope.typing.place({ x: x, y: y, width: width, height: height, isNumber: isNumber });
  },

  page_find_site_file: function (folder, name, answer, capacity) {
    var found = Tilescope.site.find(folder ? UTF8ToString(folder) : null, UTF8ToString(name));
    stringToUTF8(found.path || found.cause, answer, capacity);
    return Boolean(found.path);
  },

  page_fetch_settings: function () {
    Tilescope.storage.fetchSettings();
  },

  page_store_settings: function () {
    Tilescope.storage.storeSettings();
  },
});
