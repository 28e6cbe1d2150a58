// Threads need a page that came with two headers, COOP and COEP. Where the host does not send them,
// service-worker.js adds them, and the page is loaded once more.
'use strict';

// Resolves to whether the program may start.
Tilescope.isolate = async () => {
  // Reloading is no use if that has just been tried, or if the page has come through the worker.
  // The mark in the history needs no storage, but may be lost once the headers take effect.
  const isServed = navigator.serviceWorker?.controller?.scriptURL === new URL('service-worker.js', location).href;
  const hasReloaded = history.state?.isReloadedForHeaders;
  if (hasReloaded) history.replaceState(null, '');
  if (crossOriginIsolated) return true;

  function activated(worker) {
    return new Promise((resolve, reject) => {
      const check = () => {
        if (worker.state === 'activated') resolve();
        if (worker.state === 'redundant') reject(new Error('it could not be installed'));
      };
      worker.addEventListener('statechange', check);
      check();
    });
  }

  function refuse(cause) {
    Tilescope.fail(`Tilescope needs a service worker on this site, and ${cause}.`,
                   'Open this address in a window that is not private, and let the site store data. Or ask whoever ' +
                   'runs the site to send the headers "Cross-Origin-Opener-Policy: same-origin" and ' +
                   '"Cross-Origin-Embedder-Policy: require-corp".');
  }

  if (window.top !== window) {
    Tilescope.fail('Tilescope cannot run inside another page.', '');
    const link = Object.assign(document.createElement('a'), { href: location.href, target: '_blank' });
    link.textContent = 'Open it in a tab of its own.';
    document.getElementById('what-to-do').append(link);
  } else if (hasReloaded || isServed) {
    refuse('this browser did not let it turn on threads');
  } else {
    try {
      if (!navigator.serviceWorker) throw new Error('it has none, or they are turned off');
      const registration = await navigator.serviceWorker.register('service-worker.js', { updateViaCache: 'none' });
      await activated(registration.installing ?? registration.waiting ?? registration.active);
      history.replaceState({ isReloadedForHeaders: true }, '');
      location.reload();
    } catch (error) {
      refuse(`this browser could not start one (${error.message})`);
    }
  }
  return false;
};
