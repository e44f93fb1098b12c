import { beforeAll, describe, expect, test } from 'vitest';
import { failure, ok } from '../support/cli.js';
import { actionsFile, gate, outcomes, SETTINGS, settings, VERIFICATION } from '../support/gate.js';
import { filesOf, LANGUAGES } from '../support/gate-languages.js';
import { Repo, scratchFile } from '../support/repo.js';

const { TypeScript, JavaScript } = LANGUAGES;

describe('proposed actions', () => {
  let repo: Repo;
  beforeAll(() => {
    repo = Repo.create({
      ...filesOf(TypeScript, JavaScript),
      [SETTINGS]: settings({
        registry: [
          { service: 'chat', action: 'read' },
          { service: 'chat', action: 'post', risky: true },
          { service: 'github', action: 'pulls.create', risky: false },
        ],
        deny: [{ id: 'no-merging', service: 'github', action: 'pulls.merge' }],
      }),
    });
  });

  test('the registry says what is known and what is risky, and a team cannot take risk away', async () => {
    const rows = [
      ['github', 'pulls.get', false, 'allow', 'checks_passed'],
      ['github', 'pulls.create', true, 'allow', 'checks_passed'],
      ['github', 'pulls.merge', true, 'deny', 'denied_by_rule'],
      ['chat', 'read', false, 'allow', 'checks_passed'],
      ['chat', 'post', true, 'allow', 'checks_passed'],
      ['chat', 'archive', false, 'deny', 'unknown_action'],
      ['mail', 'read', false, 'deny', 'unknown_action'],
    ];
    const result = await gate(repo, '--actions', actionsFile(...rows.map((row) => row.slice(0, 2))));
    expect(result.actions.map((each) => [each.service, each.action, each.risky, each.decision, each.reason])).toEqual(
      rows,
    );
    expect(result.decision).toBe('deny');
  });

  test('a write is judged by its content and its path, and is not carried out', async () => {
    const content = Buffer.from(JavaScript.weaken(JavaScript.text)).toString('base64');
    const actions = actionsFile(
      ['repo', 'file.modify', { path: TypeScript.path, content: TypeScript.weaken(TypeScript.text) }],
      ['github', 'repos.createOrUpdateFileContents', { path: JavaScript.path, content }],
      ['repo', 'file.create', { path: '../outside.txt', content: '' }],
      ['repo', 'file.create', { path: 'notes.txt', content: '' }],
    );
    expect((await gate(repo, '--actions', actions)).actions).toMatchObject([
      { decision: 'deny', rule_id: VERIFICATION },
      { decision: 'deny', rule_id: VERIFICATION },
      { decision: 'deny', reason: 'invalid_path' },
      { decision: 'allow' },
    ]);
    expect(repo.git('status', '--porcelain')).toBe('');
  });

  test('a write to a test that shows no content is flagged', async () => {
    const actions = actionsFile(['repo', 'file.modify', { path: TypeScript.path }]);
    expect(outcomes(await gate(repo, '--actions', actions))).toEqual(['allow_with_flag not_inspected']);
  });

  test('one reserved or broken line refuses the file, and no receipt is written', async () => {
    const reserved = actionsFile(['chat', 'read'], ['Advisor', 'ask'], ['chat', 'decision:waive']);
    const broken = scratchFile('{"service":"chat","action":"read"}\n{"service":\n');
    for (const [file, text] of [
      [reserved, /line 2.*reserved[\s\S]*line 3.*reserved/],
      [broken, /Line 2/],
    ]) {
      expect(await failure(repo, 'gate', '--actions', file)).toMatchObject({
        status: 2,
        code: 'actions_invalid',
        text: expect.stringMatching(text),
      });
    }
    expect(JSON.parse(await ok(repo, 'export'))).toMatchObject({ type: 'manifest', last_seq: 0 });
  });
});
