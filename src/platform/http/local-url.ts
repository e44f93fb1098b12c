import { AdvisorError } from '../errors.js';

const CLUSTER_SUFFIX = '.svc.cluster.local';

function isLoopback(host: string): boolean {
  return host === 'localhost' || host === '[::1]' || host === '::1' || /^127(\.\d+){3}$/.test(host);
}

/** The error never repeats the address, which may hold a password. */
export function parseLocalUrl(given: string, what: string, reach: 'loopback' | 'cluster'): URL {
  const where = reach === 'cluster' ? `loopback or a name that ends in ${CLUSTER_SUFFIX}` : 'loopback';
  const refuse = (problem: string): AdvisorError =>
    new AdvisorError('usage', `The ${what} ${problem}.`, `Give a plain http:// address on ${where}.`);
  if (/[^!-~]/.test(given)) throw refuse('holds whitespace or a character outside ASCII');
  if (/[@?#\\]/.test(given)) throw refuse('holds credentials, a query or a fragment');
  if (!/^http:\/\//i.test(given)) throw refuse('does not start with http://');
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || url.port === '0') throw refuse('has an invalid host or port');
  const isInCluster = reach === 'cluster' && /^([a-z\d][a-z\d-]*\.)+svc\.cluster\.local$/.test(url.hostname);
  if (!isLoopback(url.hostname) && !isInCluster) throw refuse('names a remote host');
  return url;
}

/** A route below an address that may itself have a path. */
export function routeOf(base: URL, route: string): URL {
  return new URL(base.href.replace(/\/?$/, route));
}
