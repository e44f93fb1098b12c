import { type TestCommand, testArgument } from '../project.js';

const PROJECT_FILES = [
  'pyproject.toml',
  'pytest.ini',
  'setup.cfg',
  'tox.ini',
  'setup.py',
  'requirements-dev.txt',
  'requirements.txt',
];

export const testCommand: TestCommand = (place) => {
  if (!PROJECT_FILES.some(place.has)) return undefined;
  const locked = (lock: string): boolean => place.upward().some((each) => each.has(lock));
  const runner = locked('uv.lock') ? 'uv run ' : locked('poetry.lock') ? 'poetry run ' : '';
  const usesPytest = place.has('pytest.ini') || PROJECT_FILES.some((name) => place.text(name).includes('pytest'));
  if (usesPytest) return `${runner}pytest${testArgument(place)}`;
  return place.test && `${runner}python -m unittest${testArgument(place)}`;
};
