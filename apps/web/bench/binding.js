// The npm package: a call for each step, beside one call for ten, on equal worlds that take turns.

import { performance } from 'node:perf_hooks';
import { stdout } from 'node:process';
import { World } from '../../../build/web/package/lib/index.js';

function time(times, work) {
  const start = performance.now();
  while (times-- > 0) work();
  return performance.now() - start;
}

const [singly, together] = await Promise.all([1, 2].map(() => World.load('volcano')));
let [apart, inOne] = [0, 0];
for (let turn = 0; turn < 100; ++turn) {
  apart += time(10, () => singly.step());
  inOne += time(1, () => together.step(10));
}
stdout.write(`JavaScript: a step takes ${(apart / inOne).toFixed(3)} times that in the module\n`);

const world = await World.create({ size: [1920, 1080] });
world.fill([0, 0, 1920, 1080], 'sand', { chance: 0.5 });
stdout.write(
  `JavaScript: reading 1920x1080 takes ${(time(100, () => world.cells()) / 100).toFixed(2)} ms\n`,
);
