import { createServer } from 'node:http';
import { createServer as createSocketServer } from 'node:net';
import { onTestFinished } from 'vitest';

async function listen(server) {
  const sockets = new Set();
  server.on('connection', (socket) => sockets.add(socket.on('error', () => {})));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, sockets };
}

/** A loopback server for one test. `handle` returns a JSON reply, or writes its own and returns nothing. */
export async function serve(handle) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    const seen = { url: request.url, headers: request.headers, body, json: () => JSON.parse(body) };
    requests.push(seen);
    const reply = await handle(seen, response);
    if (reply !== undefined) response.setHeader('content-type', 'application/json').end(JSON.stringify(reply));
  });
  return { ...(await listen(server)), requests };
}

/** Answers every request with exactly these bytes. */
export function serveRaw(bytes, { close = false } = {}) {
  return listen(
    createSocketServer((socket) => socket.once('data', () => (close ? socket.end(bytes) : socket.write(bytes)))),
  );
}

/** The address of a port that was open a moment ago. */
export async function closedPort() {
  const server = createSocketServer();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${server.address().port}`;
  await new Promise((resolve) => server.close(resolve));
  return url;
}
