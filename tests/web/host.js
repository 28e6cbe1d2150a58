// A static host on loopback that sets no headers but the type. The site is in a subfolder, and the
// tests put further files and redirects around it.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { BUILD } from './launch.js';

const SITE = '/course/tilescope/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript' };

// `files` has, by path, the contents or { redirect }.
export async function startHost(files = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, 'http://127.0.0.1').pathname).replace(/\/$/, '/index.html');
    requests.push(path);
    const built = () => (path.startsWith(SITE) ? readFile(join(BUILD, 'site', path.slice(SITE.length))) : null);
    const found = files[path] ?? (await built()?.catch(() => null));
    if (found?.redirect) response.writeHead(302, { Location: found.redirect }).end();
    else response.writeHead(found ? 200 : 404, { 'Content-Type': TYPES[extname(path)] ?? 'text/plain' }).end(found);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, address: origin + SITE, requests, close: () => server.close().closeAllConnections() };
}
