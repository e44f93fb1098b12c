import * as v from 'valibot';
import { type Adapter, readEnvelope, SAFE_IDENTIFIER, tokenCount } from './adapter.js';

const ReplySchema = v.object({
  model: v.optional(v.string()),
  choices: v.strictTuple([
    v.object({ finish_reason: v.nullish(v.string()), message: v.object({ content: v.nullish(v.string(), '') }) }),
  ]),
  usage: v.fallback(v.object({ prompt_tokens: tokenCount, completion_tokens: tokenCount }), {
    prompt_tokens: 0,
    completion_tokens: 0,
  }),
  system_fingerprint: v.fallback(v.optional(v.pipe(v.string(), v.regex(SAFE_IDENTIFIER))), undefined),
});

export const openAiCompatible: Adapter = {
  request: (runtime, { messages, schema, effort }) => ({
    model: runtime.servedModel,
    messages,
    stream: false,
    temperature: 0,
    max_tokens: runtime.outputTokens,
    response_format: { type: 'json_schema', json_schema: { name: 'advice', strict: true, schema } },
    reasoning_effort: effort,
    // Older builds of llama-server take the effort only from here.
    chat_template_kwargs: effort && { reasoning_effort: effort },
  }),

  completion(reply) {
    const { model, choices, usage, system_fingerprint } = readEnvelope(ReplySchema, reply);
    const [{ finish_reason, message }] = choices;
    return {
      model,
      stopped: finish_reason === 'stop',
      content: message.content,
      promptTokens: usage.prompt_tokens,
      completionTokens: usage.completion_tokens,
      fingerprint: system_fingerprint,
    };
  },
};
