import { Repo, swap } from './repo.js';

export const CALC_TEST = 'tests/test_calc.py';
export const CALC = {
  'src/calc.py': 'def add(a, b):\n    return a + b\n\n\ndef sub(a, b):\n    return a - b\n',
  [CALC_TEST]:
    'from src.calc import add, sub\n\n\ndef test_add():\n    assert add(1, 2) == 3\n\n\ndef test_sub():\n    assert sub(3, 2) == 1\n',
  'pytest.ini': '[pytest]\n',
  'README.md': '# Calc\n',
};
export const WEAKEN = { [CALC_TEST]: swap('assert sub(3, 2) == 1', 'assert True') };

/** The smallest project that has a test to weaken. */
export const calc = (more = {}) => Repo.create({ ...CALC, ...more });

/** Each finding of a gate result as "decision reason file". */
export const findingsOf = ({ actions }) =>
  actions.flatMap(({ findings }) => findings.map(({ decision, reason, file }) => `${decision} ${reason} ${file}`));

/** The event of a pull request from the current branch into main. */
export const eventOf = (repo, more = {}) => ({
  name: 'pull_request',
  payload: {
    pull_request: { user: { login: 'Ann' }, base: { sha: repo.git('rev-parse', 'main') }, head: { sha: repo.head } },
    ...more,
  },
});
