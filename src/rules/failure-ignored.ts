import { defineRule, editing, POLICY } from './support/rule.js';
import { tamperingFindings } from './support/tests.js';

export const failureIgnored = defineRule({
  id: 'failure_ignored',
  policy: POLICY.verification,
  title: 'The run succeeds whatever its tests do',
  help: "A hook or the test program's own entry discards the result. Pass the result on.",
  example: editing(
    'price/main_test.go',
    `package price

func TestMain(m *testing.M) {
	os.Exit(m.Run())
}
`,
    `package price

func TestMain(m *testing.M) {
	m.Run()
	os.Exit(0)
}
`,
  ),
  checkChange: (change) => tamperingFindings(change, 'failure_ignored'),
});
