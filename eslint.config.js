import js from '@eslint/js';
import ts from 'typescript-eslint';

export default ts.config({ ignores: ['build/'] }, js.configs.recommended, ts.configs.strict, {
  files: ['apps/web/**/*.ts'],
  ignores: ['apps/web/tests/**'],
  rules: {
    '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    // Names and descriptions come from strangers' files, and must stay text.
    'no-restricted-properties': [
      'error',
      { property: 'innerHTML' },
      { property: 'outerHTML' },
      { property: 'insertAdjacentHTML' },
    ],
    'no-restricted-imports': ['error', { patterns: ['lit/directives/unsafe-*'] }],
  },
});
