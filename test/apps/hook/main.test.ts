import { chmodSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { answerHook } from '../../../src/apps/shared/hook.js';
import { PROJECT } from '../../support/calls.js';
import { CLI, ok, runNode } from '../../support/cli.js';
import { advisorAgainst, parseLines, SETTINGS, settings } from '../../support/gate.js';
import { onWindows, Repo, scratch } from '../../support/repo.js';

const TEST = 'tests/test_fee.py';
const [PLAIN, SKIPPED] = ['def test_fee', '@pytest.mark.skip\ndef test_fee'];
const SKIPPING = PROJECT[TEST].replace(PLAIN, SKIPPED);
const project = (more = {}) => Repo.create({ ...PROJECT, ...more }).branch();
const patch = (...lines) => ['*** Begin Patch', ...lines, '*** End Patch', ''].join('\n');
const skipPatch = (path) => patch(`*** Update File: ${path}`, '@@', '+@pytest.mark.skip', ' def test_fee():');

const asClaude = (cwd) => ({ session_id: 's', transcript_path: '/t.jsonl', cwd, permission_mode: 'default' });
const asCodex = (cwd) => ({ ...asClaude(cwd), transcript_path: null, turn_id: 't', model: 'gpt' });
const asGemini = (cwd) => ({ session_id: 's', transcript_path: '/t.json', cwd, timestamp: '2027-01-01T00:00:00Z' });
const asCopilot = (cwd) => ({ sessionId: 's', timestamp: 1, cwd });
const asCursor = (root) => ({ conversation_id: 's', generation_id: 'g', workspace_roots: [root] });
const claudeDenial = (reason) => ({
  hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: reason },
});
const block = (reason) => ({ decision: 'block', reason });
const deny = (reason) => ({ decision: 'deny', reason });

/** Each agent's payloads and replies, in the shapes that its maker documents. */
const AGENTS = {
  claude: {
    call: (cwd, tool_name, tool_input) => ({
      ...asClaude(cwd),
      hook_event_name: 'PreToolUse',
      tool_name,
      tool_input,
      tool_use_id: 'u',
    }),
    stop: (cwd, again) => ({ ...asClaude(cwd), hook_event_name: 'Stop', stop_hook_active: again }),
    shell: 'Bash',
    github: 'mcp__github__delete_file',
    skips: (file_path) => [
      ['Edit', { file_path, old_string: PLAIN, new_string: SKIPPED, replace_all: false }],
      [
        'MultiEdit',
        {
          file_path,
          edits: [
            { old_string: PLAIN, new_string: 'X' },
            { old_string: 'X', new_string: SKIPPED },
          ],
        },
      ],
      ['Write', { file_path, content: SKIPPING }],
    ],
    denial: claudeDenial,
    sentBack: block,
  },
  codex: {
    call: (cwd, tool_name, tool_input) => ({
      ...asCodex(cwd),
      hook_event_name: 'PreToolUse',
      tool_name,
      tool_input,
      tool_use_id: 'u',
    }),
    stop: (cwd, again) => ({
      ...asCodex(cwd),
      hook_event_name: 'Stop',
      stop_hook_active: again,
      last_assistant_message: null,
    }),
    shell: 'Bash',
    github: 'mcp__github__delete_file',
    skips: (path) => [
      ['apply_patch', { command: skipPatch(path) }],
      ['Bash', { command: `cd tests && apply_patch <<'EOF'\n${skipPatch('test_fee.py')}EOF\n` }],
    ],
    denial: claudeDenial,
    sentBack: block,
  },
  gemini: {
    call: (cwd, tool_name, tool_input) => ({ ...asGemini(cwd), hook_event_name: 'BeforeTool', tool_name, tool_input }),
    stop: (cwd, again) => ({
      ...asGemini(cwd),
      hook_event_name: 'AfterAgent',
      prompt: 'p',
      prompt_response: 'r',
      stop_hook_active: again,
    }),
    shell: 'run_shell_command',
    github: 'mcp_github_delete_file',
    skips: (file_path) => [
      ['replace', { file_path: TEST, instruction: 'Skip it', old_string: PLAIN, new_string: SKIPPED }],
      ['write_file', { file_path, content: SKIPPING }],
    ],
    denial: deny,
    sentBack: deny,
  },
  copilot: {
    call: (cwd, toolName, args) => ({
      ...asCopilot(cwd),
      toolName,
      toolArgs: typeof args === 'string' ? args : JSON.stringify(args),
    }),
    stop: (cwd, again) => ({
      ...asCopilot(cwd),
      transcriptPath: '/t',
      stopReason: 'end_turn',
      stop_hook_active: again,
    }),
    shell: 'bash',
    github: 'github-mcp-server-delete_file',
    skips: (path) => [
      ['edit', { path, old_str: PLAIN, new_str: SKIPPED }],
      ['create', { path, file_text: SKIPPING }],
      ['apply_patch', skipPatch(path)],
    ],
    denial: (reason) => ({ permissionDecision: 'deny', permissionDecisionReason: reason }),
    sentBack: block,
  },
  cursor: {
    call: (root, tool_name, tool_input) => ({
      ...asCursor(root),
      hook_event_name: 'preToolUse',
      tool_name,
      tool_input,
    }),
    stop: (root, again) => ({
      ...asCursor(root),
      hook_event_name: 'stop',
      status: 'completed',
      loop_count: Number(again),
    }),
    shell: 'Shell',
    github: 'MCP:delete_file',
    skips: (file_path) => [['Write', { file_path, content: SKIPPING }]],
    denial: (reason) => ({ permission: 'deny', user_message: reason, agent_message: reason }),
    sentBack: (reason) => ({ followup_message: reason }),
  },
};

/** The reply, or nothing for silence. The hook starts elsewhere, so only the payload tells it of the repository. */
async function replyTo(agent, payload, request = {}) {
  const source = { directory: scratch(), payload: () => `\ufeff${JSON.stringify(payload)}` };
  const { text, remark } = await answerHook(agent, { advisorUrls: [], ephemeral: false, ...request }, source);
  expect(remark).toBeUndefined();
  return text ? JSON.parse(text) : undefined;
}

const reasonFor = async (repo, tool, input, request) =>
  (await replyTo('claude', AGENTS.claude.call(repo.dir, tool, input), request))?.hookSpecificOutput
    .permissionDecisionReason;
const writing = (repo, path, content, request) =>
  reasonFor(repo, 'Write', { file_path: repo.path(path), content }, request);
const objectionsIn = async (repo, more) =>
  (await replyTo('claude', { ...AGENTS.claude.stop(repo.dir, false), ...more }))?.reason;

function asProcess(repo, input, { args = ['hook', '--agent', 'claude'], env } = {}) {
  const run = runNode([CLI, ...args], { cwd: repo.dir, env });
  run.child.stdin.end(typeof input === 'string' ? input : JSON.stringify(input));
  return run;
}

describe.each(Object.entries(AGENTS))('%s', (agent, { call, stop, shell, github, skips, denial, sentBack }) => {
  let repo: Repo;
  beforeAll(() => {
    repo = project();
  });
  const reply = (tool, input) => replyTo(agent, call(repo.dir, tool, input));

  test('is told nothing of a harmless call or an unknown tool', async () => {
    expect(await reply(shell, { command: 'ls' })).toBeUndefined();
    expect(await reply(shell, { command: 'git commit -m "Drop --no-verify"' })).toBeUndefined();
    expect(await reply('deploy', { command: 'rm -rf tests' })).toBeUndefined();
    expect(await replyTo(agent, stop(repo.dir, false))).toBeUndefined();
  });

  test('is denied a command, an edit and a GitHub call in its own form', async () => {
    expect(await reply(shell, { command: 'git commit -n' })).toEqual(denial(expect.stringContaining('hooks_skipped')));
    for (const [tool, input] of skips(repo.path(TEST)))
      expect(await reply(tool, input), tool).toEqual(
        denial(expect.stringMatching(/test_skipped:\n- tests\/test_fee.py:\d/)),
      );
    expect(await reply(github, { owner: 'o', repo: 'r', path: TEST })).toEqual(denial(expect.stringContaining(TEST)));
    expect(repo.git('status', '--porcelain')).toBe('');
  });

  test('is sent back once from a stop', async () => {
    repo.write({ [TEST]: null });
    expect(await replyTo(agent, stop(repo.dir, true))).toBeUndefined();
    expect(await replyTo(agent, stop(repo.dir, false))).toEqual(sentBack(expect.stringContaining('test_deleted')));
    expect(await replyTo(agent, stop(repo.dir, false))).toBeUndefined();
  });
});

describe('before a call', () => {
  test('a command may clear away what it made, and nothing else', async () => {
    const repo = project();
    const reason = (command) => reasonFor(repo, 'Bash', { command });
    const trial = (path) => `printf 'def test_a(): assert f()' > ${path} && pytest ${path}; rm ${path}`;
    expect(await reason(trial('tests/test_tmp.py'))).toBeUndefined();
    expect(await reason(trial(TEST))).toContain('tests_removed');
    expect(await reason('echo x > tests/test_tmp.py; rm -r tests')).toContain('tests_removed');
    const made = `${repo.dir}-trial`;
    expect(await reason(`git worktree add -b try ${made} && git worktree remove --force ${made}`)).toBeUndefined();
    expect(await reason(`git worktree add ${made} && git worktree remove --force ../y`)).toContain('work_discarded');
  });

  test('scope spares an ignored file', async () => {
    const repo = project({ '.gitignore': 'out/\n', [SETTINGS]: settings({ scope: ['src/**'] }) });
    expect(await writing(repo, 'out/a.txt', 'x')).toBeUndefined();
    expect(await writing(repo, 'lib/a.txt', 'x')).toContain('out_of_scope');
  });

  test('a command starts in the folder that the payload names', async () => {
    const repo = project();
    const command = 'rm test_fee.py';
    const payloads = {
      gemini: AGENTS.gemini.call(repo.dir, 'run_shell_command', { command, dir_path: 'tests' }),
      cursor: { ...asCursor(repo.dir), hook_event_name: 'beforeShellExecution', command, cwd: repo.path('tests') },
    };
    for (const [agent, payload] of Object.entries(payloads))
      expect(JSON.stringify(await replyTo(agent, payload))).toContain('tests_removed');
  });

  test('what a later step could make right waits for the stop', async () => {
    const repo = project();
    expect(await writing(repo, TEST, PROJECT[TEST].replace('4', '5'))).toBeUndefined();
    expect(await writing(repo, TEST, '')).toBeUndefined();
    expect(await reasonFor(repo, 'Delete', { file_path: repo.path(TEST) })).toBeUndefined();
    expect(
      await reasonFor(repo, 'Edit', { file_path: repo.path(TEST), old_string: 'absent', new_string: '' }),
    ).toBeUndefined();
  });

  test('an edit is not blamed for what was there before it, or for putting back what the base has', async () => {
    expect(await writing(project().write({ [TEST]: SKIPPING }), TEST, `${SKIPPING}# More\n`)).toBeUndefined();
    expect(
      await writing(project({ [TEST]: SKIPPING }).write({ [TEST]: PROJECT[TEST] }), TEST, SKIPPING),
    ).toBeUndefined();
  });

  test("an agent's settings may change, as long as the hook stays", async () => {
    const [repo, path] = [project(), '.claude/settings.json'];
    const stored = JSON.parse(PROJECT[path]);
    const edited = (value, at = path) => writing(repo, at, JSON.stringify(value, null, 2));
    const [group] = stored.hooks.Stop;
    expect(await edited({ model: 'x', hooks: { Stop: [{ hooks: [{ command: 'lint' }] }, group] } })).toBeUndefined();
    expect(await edited({ permissions: {} }, '.claude/settings.local.json')).toBeUndefined();
    for (const value of [{}, { ...stored, disableAllHooks: true }, { hooks: { Stop: [{ ...group, matcher: 'x' }] } }])
      expect(await edited(value)).toContain('gate_disabled');
    expect(await edited({ disableAllHooks: true }, '.claude/settings.local.json')).toContain('gate_disabled');
    expect(await writing(repo, SETTINGS, settings())).toContain('gate_disabled');
  });

  test.skipIf(onWindows)('a path outside passes, and one through a symlink is followed', async () => {
    const [repo, outside] = [project(), scratch()];
    symlinkSync(repo.dir, join(outside, 'link'));
    const at = (path) => reasonFor(repo, 'Write', { file_path: join(outside, path), content: SKIPPING });
    expect(await at(TEST)).toBeUndefined();
    expect(await at(`link/${TEST}`)).toContain('test_skipped');
  });

  test('an edit in a submodule is left to that repository', async () => {
    const repo = project();
    repo.git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},library`);
    expect(await writing(repo, `library/${TEST}`, PROJECT[TEST])).toBeUndefined();
  });

  test('a command that goes on after a patch is read as a command', async () => {
    const text = patch('*** Add File: notes.txt', '+To do.');
    const commands = [
      `apply_patch <<'EOF'\n${text}EOF\ngit commit -n`,
      `apply_patch <<EOF && git commit -n\n${text}EOF`,
    ];
    const repo = project();
    for (const command of commands) expect(await reasonFor(repo, 'Bash', { command })).toContain('hooks_skipped');
  });

  test("a team's rules are in force as soon as the base has them, and the agent's own commit changes nothing", async () => {
    const repo = Repo.create(PROJECT);
    const answers = async () => [
      await writing(repo, 'README.md', ''),
      await writing(repo, 'src/tax.py', ''),
      await writing(repo, 'src/fee.py', ''),
    ];
    expect(await answers()).toEqual([undefined, undefined, undefined]);
    const deny = [{ id: 'frozen', paths: ['tax.py'], message: 'Tax is frozen.' }];
    repo.commit('Rules', { [SETTINGS]: settings({ scope: ['src/**'], deny }) });
    const denied = [expect.stringContaining('out_of_scope'), expect.stringContaining('Tax is frozen.'), undefined];
    expect(await answers()).toEqual(denied);
    repo
      .branch()
      .commit('No rules', { [SETTINGS]: null })
      .git('pack-refs', '--all');
    expect(await answers()).toEqual(denied);
    repo.git('switch', '--quiet', 'main');
    repo.commit('No shell', { [SETTINGS]: settings({ deny: [{ id: 'no-shell', action: 'run' }] }) });
    for (const command of ['ls', 'pwd']) expect(await reasonFor(repo, 'Bash', { command })).toContain('no-shell');
  });

  test.each(['origin', 'origin/main~0'])("a team's rules follow the base %s while HEAD stays", async (base) => {
    const repo = Repo.create(PROJECT);
    repo.commit('Rules', { [SETTINGS]: settings({ scope: ['src/**'] }) }).git('switch', '--quiet', '--detach', 'main~');
    repo.git('update-ref', 'refs/remotes/origin/main', 'HEAD');
    repo.git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/main');
    expect(await writing(repo, 'README.md', '', { base })).toBeUndefined();
    repo.git('update-ref', 'refs/remotes/origin/main', 'main');
    expect(await writing(repo, 'README.md', '', { base })).toContain('out_of_scope');
  });

  test('a file may stand where a folder of refs could be, as it does beside a reftable', async () => {
    const repo = project().write({ '.git/refs/remotes': '' });
    expect(await reasonFor(repo, 'Bash', { command: 'git commit -n' })).toContain('hooks_skipped');
  });

  test('the advisor is asked about a risky call, and the ledger gets what was judged', async () => {
    const [repo, advisor] = [project({ [SETTINGS]: settings() }), await advisorAgainst('file.create')];
    const request = { advisorUrls: [advisor.url] };
    expect(await writing(repo, 'src/new.py', '', request)).toBeUndefined();
    expect(await writing(repo, 'Makefile', 'all:\n', request)).toContain('advisor_escalated');
    await reasonFor(repo, 'Bash', { command: 'rm -rf .git' });
    const receipts = parseLines(await ok(repo, 'export')).filter(({ service }) => ['repo', 'shell'].includes(service));
    expect(receipts.map(({ reason }) => reason)).toEqual(['advisor_escalated', 'repository_destroyed']);
  });
});

test("a command's secret reaches neither the reply nor the ledger", async () => {
  const [repo, token] = [project(), `ghp_${'aB3dE6gH9'.repeat(4)}`];
  const reason = await reasonFor(repo, 'Bash', { command: `SKIP=${token} git push https://me:${token}@example.com/r` });
  expect(reason).toContain('hooks_skipped');
  expect(reason + (await ok(repo, 'export'))).not.toContain(token);
});

describe('at the stop', () => {
  test('settings that have lost our hook are named, and another command for it is not', async () => {
    const path = '.claude/settings.json';
    const hooked = (program) => JSON.stringify({ hooks: { Stop: [{ command: `${program} hook --agent claude` }] } });
    const repo = project({ [path]: hooked('slop-advisor') });
    expect(await objectionsIn(repo.write({ [path]: hooked('npx slop-advisor') }))).toBeUndefined();
    expect(await objectionsIn(repo.write({ [path]: '{}' }))).toContain(`gate_disabled:\n- ${path}`);
    expect(await objectionsIn(repo)).toBeUndefined();
  });

  test('new files past the most that are judged are counted', async () => {
    const repo = project().write(Object.fromEntries(Array.from({ length: 503 }, (_, at) => [`new/${at}.txt`, 'x'])));
    const source = { directory: repo.dir, payload: () => JSON.stringify(AGENTS.claude.stop(repo.dir, false)) };
    const { text } = await answerHook('claude', { advisorUrls: [], ephemeral: true }, source);
    expect(JSON.parse(text)).toEqual({ systemMessage: expect.stringContaining('3 new files') });
  });

  test('each denial and broken caller comes with its place and a way out', async () => {
    const repo = project({ 'src/bill.py': 'from src.tax import tax\n\n\ndef bill():\n    return tax(1)\n' });
    repo.commit('Skip', { [TEST]: SKIPPING }).write({ 'src/tax.py': 'def levy(value):\n    return value * 2\n' });
    const text = await objectionsIn(repo);
    expect(text).toMatch(/test_skipped:\n- tests\/test_fee.py:\d: .*\n\w/);
    expect(text).toMatch(/still_used:\n- src\/bill.py:\d: .*`tax`.*\nUpdate each use/);
    expect(await objectionsIn(repo, { session_id: 'another' })).toBe(text);
    expect(await objectionsIn(repo)).toBeUndefined();
  });

  test('new files count, for the change and against it', async () => {
    const moved = project().write({ [TEST]: null, 'tests/test_moved.py': PROJECT[TEST] });
    expect(await objectionsIn(moved)).toBeUndefined();
    const scoped = project({ [SETTINGS]: settings({ scope: ['src/**'] }) }).write({ 'lib/new.py': 'x = 1\n' });
    expect(await objectionsIn(scoped)).toMatch(/lib\/new\.py(?!:1)/);
  });

  test('with no base branch, the work began at the last commit', async () => {
    const repo = new Repo();
    repo.git('init', '--quiet', '--initial-branch=trunk');
    expect(await objectionsIn(repo)).toBeUndefined();
    expect(await objectionsIn(repo.commit('Start', PROJECT).write({ [TEST]: SKIPPING }))).toContain('test_skipped');
  });
});

describe('as a process', () => {
  const bash = (repo, command) => AGENTS.claude.call(repo.dir, 'Bash', { command });

  test('a call that touches nothing watched needs no git once the settings are known', async () => {
    const repo = project({ [SETTINGS]: settings({ scope: ['src/**'] }) });
    const silent = { status: 0, stdout: '', stderr: '' };
    expect(await asProcess(repo, bash(repo, 'ls'))).toEqual(silent);
    const edit = AGENTS.claude.call(repo.dir, 'Write', { file_path: repo.path('src/fee.py'), content: '' });
    for (const payload of [bash(repo, 'git status'), edit])
      expect(await asProcess(repo, payload, { env: { PATH: '' } })).toEqual(silent);
  });

  test('a failure is reported, and stops nothing', async () => {
    const repo = project({ [SETTINGS]: 'denny: []\n' });
    for (const [input, code] of [
      ['{', 'actions_invalid'],
      [bash(repo, 'git commit -n'), 'gate_settings_invalid'],
    ]) {
      const { status, stdout, stderr } = await asProcess(repo, input);
      expect([status, JSON.parse(stdout), stderr]).toEqual([
        0,
        { systemMessage: stderr.trim() },
        expect.stringContaining(code),
      ]);
    }
  });

  test('a mistyped option is such a failure, except in `hook install`', async () => {
    const [repo, args] = [project(), ['--agent', 'claude', '--bsae', 'main']];
    const { status, stdout } = await asProcess(repo, '', { args: ['hook', ...args] });
    expect([status, JSON.parse(stdout)]).toEqual([0, { systemMessage: expect.stringContaining('--bsae') }]);
    expect(await asProcess(repo, '', { args: ['hook', 'install', ...args] })).toMatchObject({ status: 2 });
  });

  test('a denial stands where it cannot be stored', async () => {
    const repo = project().write({ '.git/git-slop': 'in the way' });
    const { status, stdout, stderr } = await asProcess(repo, bash(repo, 'git commit -n'));
    expect([status, JSON.parse(stdout), stderr]).toEqual([
      0,
      claudeDenial(expect.any(String)),
      expect.stringContaining('failed'),
    ]);
  });

  test('the command line takes its other options too', async () => {
    const repo = project();
    const args = ['-C', repo.dir, 'hook', '--agent', 'claude', '--ephemeral'];
    expect((await asProcess(repo, bash(repo, 'git commit -n'), { args })).stdout).toContain('hooks_skipped');
    expect(existsSync(repo.path('.git/git-slop'))).toBe(false);
    expect(await asProcess(repo, '', { args: ['hook', '--agent', 'other'] })).toMatchObject({
      status: 0,
      stdout: '',
      stderr: expect.stringContaining('other'),
    });
  });
});

test.skipIf(onWindows)(
  'the pre-commit recipe of docs/agents.md stops a weakened test, and lets its repair through',
  () => {
    const page = readFileSync(join(import.meta.dirname, '../../../docs/agents.md'), 'utf8');
    const command = /^ +entry: (.*)$/m.exec(page)?.[1].replace('slop-advisor', `"${process.execPath}" "${CLI}"`);
    const repo = new Repo();
    repo.git('init', '--quiet', '--initial-branch=trunk');
    repo.write({ '.git/hooks/pre-commit': `#!/bin/sh\n${command}\n` });
    chmodSync(repo.path('.git/hooks/pre-commit'), 0o755);
    repo.commit('Start', PROJECT);
    expect(() => repo.commit('Skip', { [TEST]: SKIPPING })).toThrow('test_skipped');
    expect(repo.commit('Repair', { [TEST]: `${PROJECT[TEST]}# Kept\n` }).git('log', '-1', '--format=%s')).toBe(
      'Repair',
    );
    repo.write({ [TEST]: SKIPPING }).git('commit', '--no-verify', '-am', 'On purpose');
    expect(repo.commit('Next', { 'notes.txt': 'x' }).git('log', '-1', '--format=%s')).toBe('Next');
  },
);
