import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';

// @actions/core does not say that its modules are free of side effects, so a bundler keeps them all. These two bring
// an HTTP stack and @actions/exec, which take over ten times as long to load as the rest.
const UNUSED_MODULES = /^\.\/(oidc-utils|platform)\.js$/;
const TOOLKIT = 'node_modules/@actions/core/';

const withoutSideEffects: Plugin = {
  name: 'without-side-effects',
  setup(plugin) {
    plugin.onResolve({ filter: UNUSED_MODULES }, ({ resolveDir, path }) => ({
      path: join(resolveDir, path),
      sideEffects: false,
    }));
  },
};

/** Replaces a compiled file that re-exports from @actions/core by the part of the package that those names need. */
export async function shakeToolkit(path: string): Promise<void> {
  const { metafile } = await build({
    entryPoints: [path],
    outfile: path,
    allowOverwrite: true,
    bundle: true,
    platform: 'node',
    format: 'esm',
    metafile: true,
    plugins: [withoutSideEffects],
  });
  const kept = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.entries(inputs));
  const foreign = kept.find(([name, { bytesInOutput }]) => bytesInOutput > 0 && !name.includes(TOOLKIT));
  if (foreign) throw new Error(`The shaken @actions/core still holds ${foreign[0]}, which every run would load.`);
}
