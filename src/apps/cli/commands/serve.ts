import { once } from 'node:events';
import type { BackendRequest } from '../../../jobs/serve.js';
import { startAdvisor } from '../../../jobs/serve.js';
import { listeningText } from '../../../output/serve.js';
import type { CommandHost } from '../../shared/command.js';
import type { Parsed } from '../../shared/options.js';
import { choice, integer, required, text } from '../../shared/options.js';
import type { Outcome } from '../../shared/outcome.js';
import { stopSignal } from '../../shared/stop-signal.js';

export const options = {
  backend: choice(['heuristic', 'onnx', 'vllm-sr'], 'heuristic', 'What decides'),
  host: text('ADDRESS', 'Where to listen (default 127.0.0.1)'),
  port: integer(0, 65_535, 8787, 'The port; 0 takes any free one'),
  'model-dir': text('DIR', "For onnx: the encoder's folder"),
  head: text('FILE', 'For onnx: a head that you trained, in place of the shipped one'),
  'router-url': text('URL', "For vllm-sr: the router's management address"),
};

function backendOf(given: Parsed<typeof options>): BackendRequest {
  const kind = given.backend;
  if (kind === 'vllm-sr') return { kind, routerUrl: required(given['router-url'], 'router-url') };
  if (kind === 'onnx') return { kind, modelFolder: required(given['model-dir'], 'model-dir'), headFile: given.head };
  return { kind };
}

export async function run(host: CommandHost, given: Parsed<typeof options>): Promise<Outcome> {
  // The ONNX runtime reads this as it loads.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const signal = stopSignal();
  const advisor = await startAdvisor(host, {
    backend: backendOf(given),
    address: given.host,
    port: given.port,
    onFault: host.complain,
  });
  host.say(listeningText(given.backend, advisor.url));
  if (!signal.aborted) await once(signal, 'abort');
  await advisor.stop();
  return { text: '' };
}
