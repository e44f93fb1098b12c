import { join } from 'node:path';
import { sha256 } from '../../../platform/digest.js';
import { AdvisorError } from '../../../platform/errors.js';
import { requireFrom } from '../../../platform/files/optional.js';
import { readInput, readInputText } from '../../../platform/files/read.js';
import { MIB } from '../../../platform/text.js';
import { BackendRefusal } from './backend.js';

const ENCODER_FILE = 'onnx/model_quantized.onnx';
/** MiniLM was trained on windows of this size. Longer text is read in several. */
const WINDOW = 128;
/** Sized so that the largest input is answered within the client's default timeout on two cores. */
const MOST_TOKENS = 1024;

interface Runtime {
  Tensor: new (type: 'int64', data: BigInt64Array, shape: number[]) => object;
  InferenceSession: {
    create(model: Uint8Array): Promise<{ run(feeds: object): Promise<Record<string, { data: Float32Array }>> }>;
  };
}
interface Tokenizers {
  Tokenizer: new (definition: object, config: object) => { encode(text: string): { ids: number[] } };
}

export interface Encoder {
  sha256: string;
  /** A unit vector for each window of each text. It refuses texts that are too long together, and cuts none. */
  embed(texts: readonly string[]): Promise<Float32Array[][]>;
}

function meanOfUnitLength(hidden: Float32Array, tokens: number): Float32Array {
  const vector = new Float32Array(hidden.length / tokens);
  hidden.forEach((value, index) => {
    vector[index % vector.length] = (vector[index % vector.length] ?? 0) + value;
  });
  const length = Math.hypot(...vector);
  return vector.map((value) => value / length);
}

/** The runtime is no part of any bundle. It is found from `installedIn`, as a project's own packages are. */
export async function loadEncoder(folder: string, installedIn: string): Promise<Encoder> {
  const [runtime, tokenizers] = ['onnxruntime-node', '@huggingface/tokenizers'].map((name) =>
    requireFrom(installedIn, name),
  ) as [Runtime?, Tokenizers?];
  if (!runtime || !tokenizers) {
    const remedy = 'Run `npm install --ignore-scripts onnxruntime-node @huggingface/tokenizers` in the working folder.';
    throw new AdvisorError('runtime_missing', 'The onnx back end needs two optional packages.', remedy);
  }
  const json = (name: string): object => JSON.parse(readInputText(join(folder, name), "encoder's file", 64 * MIB));
  const tokenizer = new tokenizers.Tokenizer(
    { ...json('tokenizer.json'), truncation: null, padding: null },
    json('tokenizer_config.json'),
  );
  const model = readInput(join(folder, ENCODER_FILE), 'encoder', 512 * MIB);
  const session = await runtime.InferenceSession.create(model);
  const embedWindow = async (ids: readonly number[]): Promise<Float32Array> => {
    const tensor = (values: readonly number[]): object =>
      new runtime.Tensor('int64', BigInt64Array.from(values, BigInt), [1, ids.length]);
    const outputs = await session.run({
      input_ids: tensor(ids),
      attention_mask: tensor(ids.map(() => 1)),
      token_type_ids: tensor(ids.map(() => 0)),
    });
    return meanOfUnitLength(outputs.last_hidden_state?.data ?? new Float32Array(), ids.length);
  };
  return {
    sha256: sha256(model),
    async embed(texts) {
      // The tokenizer turns a word of over 100 characters into one unknown token, which would be a silent cut.
      const encoded = texts.map(
        (text) => tokenizer.encode(text.replace(/[\p{L}\p{N}]{60}(?=[\p{L}\p{N}])/gu, '$& ')).ids,
      );
      if (encoded.flat().length > MOST_TOKENS)
        throw new BackendRefusal(413, `The action is over ${MOST_TOKENS} tokens.`);
      const vectors: Float32Array[][] = [];
      for (const ids of encoded) {
        const [opening, closing, body] = [ids.slice(0, 1), ids.slice(-1), ids.slice(1, -1)];
        const windows: Float32Array[] = [];
        for (let start = 0; start < body.length; start += WINDOW)
          windows.push(await embedWindow([...opening, ...body.slice(start, start + WINDOW), ...closing]));
        vectors.push(windows);
      }
      return vectors;
    },
  };
}
