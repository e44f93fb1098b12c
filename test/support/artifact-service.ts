import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { strFromU8, unzipSync } from 'fflate';

const encode = (value: object) => Buffer.from(JSON.stringify(value)).toString('base64url');

/** A loopback stand-in for GitHub's artifact service. As there, a name can be used once. The benchmarks use it too. */
export async function startArtifactService(port = 0) {
  const zips = new Map();
  const created: { name: string }[] = [];
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    const url = new URL(request.url ?? '', origin);
    const reply = (status: number, value: object) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
    if (request.method === 'PUT') {
      if (url.searchParams.get('comp') === 'block')
        zips.set(decodeURIComponent(url.pathname.split('/').at(-1) ?? ''), body);
      return response.writeHead(201).end();
    }
    if (url.pathname.endsWith('FinalizeArtifact')) return reply(200, { ok: true, artifact_id: String(created.length) });
    const artifact = JSON.parse(String(body));
    if (created.some(({ name }) => name === artifact.name))
      return reply(409, { msg: 'an artifact with this name already exists' });
    created.push(artifact);
    return reply(200, {
      ok: true,
      signed_upload_url: `${origin}/account/container/${artifact.name}?sig=${'s'.repeat(40)}`,
    });
  });
  await new Promise<void>((resolve) => server.listen(port, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    created,
    env: {
      ACTIONS_RESULTS_URL: origin,
      ACTIONS_RUNTIME_TOKEN: `${encode({ alg: 'none' })}.${encode({ scp: 'Actions.Results:run:job' })}.`,
    },
    filesOf: (name: string) =>
      Object.fromEntries(Object.entries(unzipSync(zips.get(name))).map(([path, bytes]) => [path, strFromU8(bytes)])),
    close: () => server.close().closeAllConnections(),
  };
}
