import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

// What each layer may import, besides itself and text/. Only commands/ may import everything.
const LAYERS = {
  text: [],
  engine: [],
  state: ['engine'],
  ui: ['state'],
  plain: ['engine', 'state'],
  terminal: [],
  services: ['engine', 'state'],
};
const PURE_LAYERS = ['text', 'engine', 'state'];

function layerRules([layer, allowed]) {
  const forbidden = [...Object.keys(LAYERS), 'commands'].filter(
    (other) => ![layer, 'text', ...allowed].includes(other),
  );
  const arrows = {
    regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
    message: `${layer}/ may not import that layer.`,
  };
  const outsideWorld = {
    regex: '^node:(?!crypto$|util$)|^(fs|os|path|child_process)$',
    message: 'The outside world is reached through services/.',
  };
  const isShutIn = !['terminal', 'services'].includes(layer);
  return {
    files: [`source/${layer}/**`],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: isShutIn ? [arrows, outsideWorld] : [arrows] },
      ],
    },
  };
}

export default defineConfig(
  { ignores: ['dist'] },
  { languageOptions: { globals: globals.node } },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['source/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'react-hooks': reactHooks },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      curly: ['error', 'multi-line'],
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
    },
  },
  Object.entries(LAYERS).map(layerRules),
  {
    files: PURE_LAYERS.map((layer) => `source/${layer}/**`),
    rules: {
      'no-restricted-globals': [
        'error',
        'Date',
        'performance',
        'process',
        'console',
        'crypto',
        'fetch',
        'setTimeout',
        'setInterval',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ImportSpecifier[imported.name=/^(random(UUID|Bytes|Int)|getRandomValues)$/]',
          message: 'Randomness is injected.',
        },
      ],
    },
  },
);
