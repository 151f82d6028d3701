import { fileURLToPath } from 'node:url';
import { defineConfig, type UserConfig } from 'vite';
import { release } from './tools/release';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const common = {
  base: './',
  appType: 'mpa',
  logLevel: 'warn',
  resolve: {
    alias: {
      '@wasm': here('../../build/web/wasm/bin'),
      '@catalogues': here('../../build/web/wasm/apps/web/catalogues'),
      '@generated': here('../../build/web/wasm/generated'),
    },
  },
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
    modulePreload: { polyfill: false },
    outDir: here('../../build/web/site'),
    rollupOptions: {
      input: { page: here('index.html'), scree: here('src/embed.ts') },
      // Keeps the element out of scree.js, and so in assets/, where it expects to be.
      preserveEntrySignatures: 'strict',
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

// A library's WebAssembly is built into its scripts, which every bundler and Node can then load.
const library: UserConfig = {
  ...common,
  root: here('package'),
  build: {
    ...build,
    outDir: here('../../build/web/package/lib'),
    lib: { entry: { index: 'index.ts', sandbox: '../src/embed.ts' }, formats: ['es'] },
  },
};

const MODES: Record<string, UserConfig> = { bench: benchmark, package: library };

export default defineConfig(({ mode }) => MODES[mode] ?? game);
