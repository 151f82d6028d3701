// The last steps of a build: the service worker, and the check on the download's size.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Plugin, type Rollup, transformWithEsbuild } from 'vite';

const FIRST_LOAD_LIMIT = 380_000;
const WORKER = 'offline.js';

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(folder, file)).isFile())
    .map((file) => file.replaceAll(sep, '/'))
    .sort();
}

async function writeWorker(source: string, site: string): Promise<void> {
  const files = filesIn(site);
  const hash = createHash('sha256');
  for (const file of files) hash.update(readFileSync(join(site, file)));
  const release = {
    version: hash.digest('hex').slice(0, 16),
    files: files.map((file) => (file === 'index.html' ? './' : file)),
  };
  const { code } = await transformWithEsbuild(readFileSync(source, 'utf8'), source, {
    format: 'iife',
    minify: true,
    define: { RELEASE: JSON.stringify(release) },
  });
  writeFileSync(join(site, WORKER), code);
}

/** The scripts that no page imports outright, and their assets. The rest is the first load. */
function loadedOnDemand(bundle: Rollup.OutputBundle): Set<string> {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const filesOf = (chunk: Rollup.OutputChunk): string[] => [
    chunk.fileName,
    ...(chunk.viteMetadata?.importedAssets ?? []),
  ];
  const unreached = new Set(chunks.flatMap(filesOf));
  const reach = (name: string): void => {
    const chunk = chunks.find(({ fileName }) => fileName === name);
    if (!chunk || !unreached.has(name)) return;
    for (const file of filesOf(chunk)) unreached.delete(file);
    chunk.imports.forEach(reach);
  };
  for (const chunk of chunks) if (chunk.isEntry) reach(chunk.fileName);
  // The page's script knows its address, but fetches it only when it is needed.
  for (const name of Object.keys(bundle)) if (name.includes('_annex')) unreached.add(name);
  return unreached;
}

function checkSize(site: string, onDemand: Set<string>): void {
  const gzipped = (files: string[]): number =>
    files.reduce((sum, file) => sum + gzipSync(readFileSync(join(site, file))).length, 0);
  const kb = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;
  const files = filesIn(site).filter((file) => !onDemand.has(file));
  const first = gzipped(files);
  const wasm = gzipped(files.filter((file) => file.endsWith('.xz')));
  console.log(
    `First load: ${kb(first)} gzipped, of ${kb(FIRST_LOAD_LIMIT)} allowed ` +
      `(WebAssembly ${kb(wasm)}). On demand: ${kb(gzipped([...onDemand]))}.`,
  );
  if (first > FIRST_LOAD_LIMIT) {
    throw new Error(`The first load is ${kb(first - FIRST_LOAD_LIMIT)} over its limit.`);
  }
}

export function release(workerSource: string): Plugin {
  return {
    name: 'scree-release',
    async writeBundle({ dir }, bundle): Promise<void> {
      if (!dir) return;
      await writeWorker(workerSource, dir);
      checkSize(dir, loadedOnDemand(bundle));
    },
  };
}
