import { createPrivateKey, createPublicKey, type KeyObject, sign, verify } from 'node:crypto';
import { canonicalJson } from '../../platform/digest.js';
import { AdvisorError } from '../../platform/errors.js';
import type { Manifest } from './schema.js';

const DER = { type: 'spki', format: 'der' } as const;

export function readKey(pem: string, kind: 'private' | 'public'): KeyObject {
  const invalid = new AdvisorError(
    'key_invalid',
    `That is not an Ed25519 ${kind} key in PEM form.`,
    'Make one with `openssl genpkey -algorithm ed25519`.',
  );
  let key: KeyObject;
  try {
    key = kind === 'private' ? createPrivateKey(pem) : createPublicKey(pem);
  } catch (error) {
    // OpenSSL refuses a key under many codes, and nothing but its parser runs here.
    throw invalid.causedBy(error);
  }
  if (key.asymmetricKeyType !== 'ed25519') throw invalid;
  return key;
}

export function publicKeyText(key: KeyObject): string {
  return (key.type === 'private' ? createPublicKey(key) : key).export(DER).toString('base64');
}

const signedBytes = (manifest: Manifest): Buffer => Buffer.from(canonicalJson({ ...manifest, signature: undefined }));

export function signManifest(manifest: Manifest, key: KeyObject): Manifest {
  return {
    ...manifest,
    signature: {
      algorithm: 'ed25519',
      public_key: publicKeyText(key),
      value: sign(null, signedBytes(manifest), key).toString('base64'),
    },
  };
}

/** Against the key that the manifest itself names. Whether that key is trusted is the caller's question. */
export function signatureHolds(manifest: Manifest): boolean {
  const { public_key = '', value = '' } = manifest.signature ?? {};
  const [der, signature] = [Buffer.from(public_key, 'base64'), Buffer.from(value, 'base64')];
  let key: KeyObject;
  try {
    key = createPublicKey({ key: der, ...DER });
  } catch {
    // As in `readKey`, only OpenSSL's parser runs here.
    return false;
  }
  // Base64 can spell the same bytes in several ways, and an edit must not pass for that reason.
  return (
    key.asymmetricKeyType === 'ed25519' &&
    publicKeyText(key) === public_key &&
    signature.toString('base64') === value &&
    verify(null, signedBytes(manifest), key, signature)
  );
}
