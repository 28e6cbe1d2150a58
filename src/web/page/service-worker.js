// Adds the two headers that threads need to Tilescope's page, and leaves all else alone. It keeps
// nothing, and always asks the host whether the page has changed.
'use strict';

async function withHeaders(request) {
  const response = await fetch(request, { cache: 'no-cache' });
  if (!response.ok) return response;
  const headers = new Headers(response.headers);
  headers.set('Cross-Origin-Opener-Policy', 'same-origin');
  headers.set('Cross-Origin-Embedder-Policy', 'require-corp');
  return new Response(response.body, { status: response.status, headers });
}

addEventListener('install', () => self.skipWaiting());

addEventListener('fetch', (event) => {
  // Some hosts drop the ending, or the whole name.
  const page = new URL(event.request.url).pathname.replace(/index(\.html)?$/, '');
  if (event.request.mode === 'navigate' && page === new URL(self.registration.scope).pathname)
    event.respondWith(withHeaders(event.request));
});
