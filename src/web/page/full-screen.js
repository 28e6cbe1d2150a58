// Full screen, for presenting. The browser refuses it unless a key or a click has asked, as for a
// link with --present, and Esc ends it. The program is told how it turns out.
'use strict';

Tilescope.setFullScreen = (() => {
  const report = (wasRefused) => Tilescope.program?.call('on_full_screen', Boolean(document.fullscreenElement), wasRefused);
  document.addEventListener('fullscreenchange', () => report(false));

  return (isWanted) => {
    if (isWanted === Boolean(document.fullscreenElement)) return;
    const change = isWanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen();
    (change ?? Promise.reject()).catch(() => report(true));
  };
})();
