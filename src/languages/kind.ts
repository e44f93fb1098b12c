import { lazy } from '../platform/collections.js';
import { baseName, extensionOf } from '../platform/paths.js';
import type { Language } from './language.js';
import { fromAllLanguages, languageOf } from './registry.js';

export type Kind =
  'source' | 'test' | 'fixture' | 'snapshot' | 'generated' | 'vendored' | 'lock' | 'changelog' | 'docs' | 'other';

/** Names as the alternatives of an expression, since one search is the fastest way through many paths. */
const anyOf = (names: readonly string[]): string => names.join('|').replaceAll('.', '\\.');

const vendoredFolder = lazy(() => {
  const names = anyOf(fromAllLanguages(({ files }) => files?.vendoredFolders));
  return new RegExp(`(^|/)(vendor(ed)?|_vendor|third[_-]?party|${names})/`, 'i');
});
const lockName = lazy(() => {
  const names = anyOf(fromAllLanguages(({ files }) => files?.locks));
  return new RegExp(`\\.(lock|lockfile)$|[.-]lock\\.(json|ya?ml|hcl)$|^(${names})$`, 'i');
});
const GENERATED_FOLDER = /(^|\/)(dist|generated|__generated__)\//i;
const GENERATED_NAME = /[.-]min\.css$|\.map$|([._]generated|\.gen)\.\w+$/i;
const CHANGELOG = /^(change-?log|changes|history|news|releases?|release[-_]?notes)([._-].*)?$/i;
const SNAPSHOT = /(^|\/)(__snapshots__|__image_snapshots__|tests?\/snapshots)\/|\.(snap|golden|ambr)$/i;
const FIXTURE = /(^|\/)(_*fixtures?_*|test[_-]?data|__mocks__)\//i;
const TEST_FOLDER = /(^|\/)(tests?|specs?|__tests\w*__|e2e|testsuite|[\w.]+\.(unit)?tests?|\w+[_-]tests)\//i;
/** As in `src/jvmTest/`. */
const TEST_SOURCE_SET = /(^|\/)src\/[a-z]\w*Test\//;
/** As in `Shop.IntegrationTests/`. */
const TEST_PROJECT = /\w\.([A-Z][A-Za-z\d]{0,30})?(Tests|Specs)\//;
const TEST_NAME = /^test_|[._-](test|tst|spec|e2e)\.\w+$|_tests\.\w+$/;
/** Among a program's sources, a file that is called just this is more often about tests than one of them. */
const BARE_TEST_NAME = /^(?!(.*\/)?(src|lib)\/)(.*\/)?tests?\.\w+$/;
const PROSE = /^(md|mdx|markdown|rst|adoc|txt)$/;
const DOCS_FOLDER = /^(docs?|documentation)\//i;

function isNamedAsTest(path: string, name: string, language: Language | undefined): boolean {
  return TEST_NAME.test(name) || language?.testForms?.fileName?.test(name) || BARE_TEST_NAME.test(path);
}

export function hasTestName(path: string): boolean {
  return isNamedAsTest(path, baseName(path), languageOf(path));
}

/** A file that the runner loads for the sake of other tests. */
export function appliesToOtherTests(path: string): boolean {
  return languageOf(path)?.testForms?.supportFileName?.test(baseName(path)) ?? false;
}

const manifestNames = lazy(() => new Set(fromAllLanguages(({ files }) => files?.manifests)));

export const isManifest = (path: string): boolean => manifestNames().has(baseName(path));

const BESIDE_THE_PRODUCT =
  /(^|\/)(_?examples?|samples?|demos?|_?bench(es|marks?)?|playground|sandbox|fuzz|[\w-]+-examples)\/|^(docs?|(web)?site|www|scripts?|tools|tasks|ci|\.\w+)\/|\.(conf(ig)?|bench)\.\w+$|(^|\/)\.\w+rc\.\w+$/i;
/** A package such as `com/example` is no folder of examples. */
const PACKAGE_FOLDERS = /\bsrc\/main\/.*|\b(com|org)\/.*/s;

/** In a folder of examples, benchmarks or tools, or named as settings are. */
export const liesBesideProduct = (path: string): boolean => BESIDE_THE_PRODUCT.test(path.replace(PACKAGE_FOLDERS, ''));

/** That, or a language's own tooling, which may still speak for the product, as `setup.py` does. */
export const isBesideProduct = (path: string): boolean =>
  liesBesideProduct(path) || languageOf(path)?.files?.tooling?.includes(path) === true;

/** What a path is, by its name alone. */
export function kindOfPath(path: string): Kind {
  const name = baseName(path);
  const language = languageOf(path);
  if (vendoredFolder().test(path)) return 'vendored';
  if (lockName().test(name)) return 'lock';
  if (GENERATED_FOLDER.test(path) || GENERATED_NAME.test(name) || language?.files?.generated?.test(name))
    return 'generated';
  if (SNAPSHOT.test(path)) return 'snapshot';
  if (FIXTURE.test(path)) return 'fixture';
  if (language && isNamedAsTest(path, name, language)) return 'test';
  if ((TEST_FOLDER.test(path) || TEST_SOURCE_SET.test(path) || TEST_PROJECT.test(path)) && !path.includes('src/main/'))
    return language ? 'test' : 'fixture';
  if (language) return DOCS_FOLDER.test(path) ? 'docs' : 'source';
  if (CHANGELOG.test(name)) return 'changelog';
  return PROSE.test(extensionOf(path)) || DOCS_FOLDER.test(path) ? 'docs' : 'other';
}

/** Whether it holds tests or serves them, also below a folder whose name says that it is not the project's own code. */
export function isTestCode(path: string): boolean {
  const kind = kindOfPath(path);
  if (kind === 'vendored' || kind === 'generated' || kind === 'fixture') return !!languageOf(path) && hasTestName(path);
  return kind === 'test';
}

/** The marks that open a comment, and any rule drawn with them. */
const COMMENT_OPENING = /^\s*(?:\/\/|\/?\*|#|--|<!--|;|"""|%)[\s/*#!=-]*/;
const SENTENCE_BREAK = /[.!:;,-] /;
const ENDS_MID_SENTENCE = /[a-z,]$/;
const LOWER_CASE_START = /^[a-z]/;
/** A marker opens its sentence, and speaks of the file that it is in. Prose has some other subject. */
const MARKER =
  /^(?:(?:this |the following )?(?:\w+ )?(?:file|code|module|class|header) (?:is |was |has been )?|this is an? )?(?<tool>@|<auto-|auto[- ]?|automatically @?|machine[- ])?generated(?:\W*$| (?:by|from|with|via|using|on|at|automatically|file|code|source|do not|SignedSource)\b|[>(])/i;
const GENERATED = /generated/i;
const HANDS_OFF = /\bdo not (edit|modify)\b/i;
const MINIFIED_LINE_BYTES = 2000;

/** A plain "generated" also needs a warning not to edit. */
function saysGenerated(comment: string, above: string): boolean {
  if (comment.startsWith('@generated')) return true;
  const goesOn = ENDS_MID_SENTENCE.test(above) && LOWER_CASE_START.test(comment);
  const sentences = comment.split(SENTENCE_BREAK).slice(goesOn ? 1 : 0);
  return sentences.some((sentence) => {
    const marker = MARKER.exec(sentence.trim());
    return marker && (marker.groups?.tool || HANDS_OFF.test(comment));
  });
}

function commentIn(line: string): string {
  const opening = COMMENT_OPENING.exec(line);
  return opening ? line.slice(opening[0].length).trimEnd() : '';
}

/** Whether a header says that a tool wrote the file, or nearly all its lines are too long for a person. */
export function looksGenerated(bytes: Buffer): boolean {
  const header = bytes.toString('utf8', 0, 2000).split(/\r\n?|\n/, 25);
  const comments = header.map(commentIn);
  if (comments.some((comment, index) => GENERATED.test(comment) && saysGenerated(comment, comments[index - 1] ?? '')))
    return true;
  if (bytes.length < 10 * MINIFIED_LINE_BYTES) return false;
  const lines = bytes.toString('latin1').split(/\r\n?|\n/, 20);
  // A minifier leaves a banner and long lines. A person who pastes a long table also writes short lines around it.
  const written = lines.filter(
    (line) => line.trim() && line.length < MINIFIED_LINE_BYTES && !COMMENT_OPENING.test(line),
  );
  return lines.length < 20 && written.length < 2 && bytes.length / lines.length > MINIFIED_LINE_BYTES;
}
