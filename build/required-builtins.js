import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/**
 * An esbuild plugin. To import one of its own modules, Node reads every export of it, and so loads
 * much that is never used, such as web crypto. These stand-ins read only the exports that are used.
 */
export const requiredBuiltins = {
  name: 'required-builtins',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ kind, path }) =>
      kind === 'import-statement' ? { path, namespace: 'builtin' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: [
        `const load = () => require('${path}'), read = (name) => load()[name];`,
        'export default /* @__PURE__ */ load();',
        ...Object.keys(require(path)).map(
          (name, index) =>
            `const _${index} = /* @__PURE__ */ read('${name}'); export { _${index} as ${name} };`,
        ),
      ].join('\n'),
    }));
  },
};
