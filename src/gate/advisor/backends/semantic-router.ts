import * as v from 'valibot';
import { HttpError, type JsonClient } from '../../../platform/http/client.js';
import { routeOf } from '../../../platform/http/local-url.js';
import { KIB } from '../../../platform/text.js';
import { type Backend, Refusal, sidesOf } from './backend.js';

const LIMITS = { mostBytes: 256 * KIB, timeoutMilliseconds: 2000 };
const RECHECK_MILLISECONDS = 10_000;

const probability = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const SecuritySchema = v.object({ is_jailbreak: v.boolean(), risk_score: probability, confidence: probability });
const ModelsSchema = v.object({ models: v.array(v.object({ name: v.string(), loaded: v.boolean() })) });

/** The vLLM Semantic Router's security classifier. With none loaded it invents an "allow", which we never pass on. */
export function semanticRouter(client: JsonClient, base: URL): Backend {
  const call = async <S extends v.GenericSchema>(
    route: string,
    schema: S,
    body?: object,
  ): Promise<v.InferOutput<S>> => {
    const reply = await client
      .exchange(routeOf(base, route), { ...LIMITS, body: body && JSON.stringify(body) })
      .catch((error: unknown) => {
        const isAboutInput = error instanceof HttpError && [400, 413, 422].includes(error.status);
        throw new Refusal(isAboutInput ? 422 : 502, 'The router gave no answer.');
      });
    if (v.is(schema, reply)) return reply;
    throw new Refusal(502, "The router's answer is not in the known form.");
  };
  let checkedUntil = 0;
  return async (action) => {
    if (Date.now() > checkedUntil) {
      const { models } = await call('/info/models', ModelsSchema);
      if (!models.some(({ name, loaded }) => name === 'jailbreak_classifier' && loaded))
        throw new Refusal(503, 'The router has no security classifier loaded.');
      checkedUntil = Date.now() + RECHECK_MILLISECONDS;
    }
    const { added, removed } = sidesOf(action);
    const { is_jailbreak, risk_score, confidence } = await call('/api/v1/classify/security', SecuritySchema, {
      text: removed ? `${added}\nRemoved:\n${removed}` : added,
    });
    // Real scores come from 32-bit floats, so they are never exactly these.
    if (risk_score === 0.1 && confidence === 0.9) throw new Refusal(503, 'The router gave its placeholder answer.');
    return { risk: is_jailbreak ? Math.max(risk_score, confidence) : risk_score, confidence, model: 'vllm-sr' };
  };
}
