import { fileURLToPath } from 'node:url';
import { defineConfig, type UserConfig } from 'vite';
import { release } from './tools/release';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const common = {
  base: './',
  appType: 'mpa',
  logLevel: 'warn',
  resolve: { alias: { '@wasm': here('../../build/web/wasm/bin') } },
  esbuild: { legalComments: 'eof' },
  preview: { host: '127.0.0.1', port: 8080 },
} satisfies UserConfig;

const build = {
  target: 'es2022',
  emptyOutDir: true,
  assetsInlineLimit: 0,
  modulePreload: false,
  reportCompressedSize: false,
} satisfies UserConfig['build'];

const game: UserConfig = {
  ...common,
  root: here('.'),
  plugins: [release(here('worker/offline.ts'))],
  build: {
    ...build,
    outDir: here('../../build/web/site'),
    rollupOptions: {
      input: { page: here('index.html'), scree: here('src/sandbox.ts') },
      output: {
        // Other people's pages name scree.js, so it alone carries no hash.
        entryFileNames: ({ name }) => (name === 'scree' ? 'scree.js' : 'assets/[name]-[hash].js'),
      },
    },
  },
};

const benchmark: UserConfig = {
  ...common,
  root: here('bench'),
  build: { ...build, outDir: here('../../build/web/bench-site') },
};

export default defineConfig(({ mode }) => (mode === 'bench' ? benchmark : game));
