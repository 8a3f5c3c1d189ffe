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
  ui: ['engine', 'state'],
  plain: ['engine', 'state'],
  terminal: [],
  services: ['engine', 'state'],
};
// The engine's only values that screens may use. They read its data, and play nothing.
const ENGINE_HELPERS = [
  'SIDES',
  'bySide',
  'otherSide',
  'hasSpot',
  'isSettled',
  'isWin',
  'writeRanges',
  'hasExactOdds',
  'roughMean',
];
const PURE_LAYERS = ['text', 'engine', 'state'];

// The folders of state/, from the bottom up. Each may take values only from those before it.
const STATE_FOLDERS = [
  'core',
  'lists',
  'formats',
  'tournament',
  'referee',
  'bingo',
  'cards',
  'night',
  'games',
  'setup',
  'app',
];

function stateRules(folder, index) {
  const above = {
    regex: `^\\.\\./(${[...STATE_FOLDERS.slice(index + 1), 'reducer'].join('|')})(/|$)`,
    allowTypeImports: true,
    message: `state/${folder}/ may take only types from the folders above it.`,
  };
  return {
    files: [`source/state/${folder}/**`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: [above] }] },
  };
}

function layerRules([layer, allowed]) {
  const forbidden = [...Object.keys(LAYERS), 'commands'].filter(
    (other) => ![layer, 'text', ...allowed].includes(other),
  );
  const arrows = {
    regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
    message: `${layer}/ may not import that layer.`,
  };
  const engineFromUi = {
    regex: '^(\\.\\./)+engine/',
    allowTypeImports: true,
    allowImportNames: ENGINE_HELPERS,
    message: "ui/ takes only the engine's types. It plays through the reducer.",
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
        {
          patterns: [arrows, isShutIn && outsideWorld, layer === 'ui' && engineFromUi].filter(
            Boolean,
          ),
        },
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
  STATE_FOLDERS.map(stateRules),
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
