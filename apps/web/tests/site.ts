// The plainest of static hosts: the built site under a sub-path, with no special headers.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const BUILT = new URL('../../../build/web/site/', import.meta.url);
const FOLDER = '/games/scree/';
// No type for .xz, as on some hosts.
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml' };

export class Site {
  /** Files to serve in place of the built ones, or beside them. */
  files = new Map();
  /** Requests whose path matches this are cut off. */
  broken = null;
  url = '';

  server = createServer(async (request, response) => {
    const path = new URL(request.url, this.url).pathname.replace(/\/$/, '/index.html');
    if (this.broken?.test(path)) return request.destroy();
    const name = path.startsWith(FOLDER) ? path.slice(FOLDER.length) : null;
    const body = name && (this.files.get(name) ?? (await this.built(name).catch(() => null)));
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(body ? 200 : 404, { 'content-type': type }).end(body);
  });

  built(name) {
    return readFile(new URL(name, BUILT));
  }

  /** Serves a page of someone else's, and returns its address. */
  hostPage(body) {
    const head = '<meta charset="utf-8"><title>Host</title><link rel="icon" href="data:,">';
    this.files.set('host.html', `<!doctype html><html lang="en">${head}${body}`);
    return `${this.url}host.html`;
  }

  async start() {
    await new Promise((resolve) => this.server.listen(0, '127.0.0.1', resolve));
    this.url = `http://127.0.0.1:${this.server.address().port}${FOLDER}`;
    return this;
  }

  stop() {
    this.server.closeAllConnections();
    this.server.close();
  }
}
