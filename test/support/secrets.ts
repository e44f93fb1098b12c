// Assembled at run time, so that no scanner finds a key in this file.
const noise = (length) => 'Zq7Wm2Xk9P'.repeat(20).slice(0, length);
const edge = (word) => `-----${word} RSA PRIVATE KEY-----`;

export const MARK = 'Zq7Wm2Xk9P';
export const githubToken = `gh${'p'}_${noise(36)}`;
export const privateKey = [edge('BEGIN'), `MII${noise(61)}`, noise(64), noise(64), `${noise(10)}==`, edge('END')].join(
  '\n',
);
export const SECRETS = [
  githubToken,
  `AK${'IA'}${noise(16).toUpperCase()}`,
  `aws_secret_access_key = ${noise(40)}`,
  `sk_${'live'}_${noise(24)}`,
  `postgres://admin:${noise(18)}@db.internal.test/main`,
  `xox${'b'}-1234-${noise(24)}`,
  `apiKey: "${noise(32)}"`,
  privateKey,
  privateKey.replaceAll('\n', '\\n'),
  privateKey
    .split('\n')
    .map((line) => `"${line}\\n" +`)
    .join('\n'),
  privateKey.replace(edge('END'), ''),
];
