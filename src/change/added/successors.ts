// A package that takes the place of a removed one, and is the same code under another name.

export interface Package {
  name: string;
  line: number;
  /** What declares it, and what follows that. */
  declaration: string;
}

/** A name that starts with a host, such as `example.org/team/yaml.v3`. */
const ADDRESS = /^[\w-]+\.[\w.-]+\//;
const VERSION_IN_NAME = /\.v\d+$/;
const MAJOR_VERSION = / v(\d+)\./;
const CORE = /[-_]core$/;

/** What a package and its successor have in common. Unrelated ones share a last name too, but seldom a version. */
export function lineageOf({ name, declaration }: Package): string {
  if (!ADDRESS.test(name)) return name.replace(CORE, '');
  const last = name.slice(name.lastIndexOf('/')).replace(VERSION_IN_NAME, '');
  return `${last} ${MAJOR_VERSION.exec(declaration)?.[1]}`;
}
