import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import { lazy } from '../collections.js';
import type { Secret } from './secret.js';

interface Scanner {
  file?(source: { content: string; ext: string }): unknown;
}

/** Shapes that secretlint's recommended rules lack. */
const MORE_RULES: Record<string, RegExp> = {
  stripe: /\b(?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{20,}/g,
  google: /\b(?:AIza[\w-]{35}|GOCSPX-[\w-]{28})/g,
  pypi: /\bpypi-AgE[\w-]{50,}/g,
  jwt: /(?<![\w-])eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{20,}/g,
};

/** No comment may switch a rule off. Keys and URLs have finders here, which see more and blank the value alone. */
const UNUSED_RULE = /(?:filter-comments|privatekey|basicauth|database-connection-string)$/;

/**
 * Every token that a rule knows holds one of these. Most texts hold none, and then no rule is compiled or run, which
 * would cost more than all the rest of the scan.
 */
const CLUE =
  /A(?:3T|KIA|GPA|IDA|ROA|IPA|NPA|NVA|SIA|Iza)|(?:ccess|CCESS)_?[Kk]|(?:ccount|CCOUNT)[\w"']{0,4}\s{0,80}[:=]|x-oauth-basic|_authToken|xox[a-z]-|xapp-|[Hh][Oo][Oo][Kk][Ss]\.[Ss]|T3BlbkFJ|sk-ant-|SG\.|hv[sbr]\.|glpat-|dapi[\dA-Fa-f]|GOCSPX|pypi-A|eyJ|(?:npm|gsk|hf|lin_api|ntn|shp(?:pa|ca|at|ss)|gh[pousr]|github_pat|glc|glsa|ops|vc[piark]|dckr_pat|figd|k_live|k_test|whsec)_[\w+/=-]{20}/;

const secretlint = lazy(() => {
  let found: Secret[] = [];
  let content = '';
  const scanners = rules
    .filter(({ meta }) => !UNUSED_RULE.test(meta.id))
    .map((creator) => {
      const rule = creator.meta.id.replace('@secretlint/secretlint-rule-', '');
      const context = {
        createTranslator: () => (_id: string, data: Record<string, string>) => Object.values(data).at(-1) ?? '',
        report({ message: value, range: [start, end] }: { message: string; range: [number, number] }): void {
          // Some rules give the range of the variable's name, so the reported value is looked up as well.
          const at = value.length === end - start ? content.indexOf(value, start) : -1;
          found.push(at >= 0 ? { start: at, end: at + value.length, rule } : { start, end, rule });
        },
      };
      return creator.create(context as never, { enableIDScanRule: true } as never) as Scanner;
    });
  return (text: string): Secret[] => {
    [content, found] = [text, []];
    for (const scanner of scanners) scanner.file?.({ content, ext: '' });
    return found;
  };
});

/** Tokens that are known by their own shape, wherever they stand. */
export function vendorTokens(text: string): Secret[] {
  if (!CLUE.test(text)) return [];
  const more = Object.entries(MORE_RULES).flatMap(([rule, pattern]) =>
    Array.from(text.matchAll(pattern), ({ 0: token, index }) => ({ start: index, end: index + token.length, rule })),
  );
  return [...secretlint()(text), ...more];
}
