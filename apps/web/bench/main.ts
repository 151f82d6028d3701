// Times the engine beside the reference, and writes a table into the page.

import wasmUrl from '@wasm/scree_web_bench.wasm?url';
import { compile, Instance } from '../src/engine/module';

/** Milliseconds a step. */
interface Race {
  step: number;
  worst: number;
  reference: number;
}

/** How many times faster than the reference each scene must be, where there is a target. */
const TARGETS = { 'sand-rain': 8, 'dam-break': 8, mix: 8, 'forest-fire': null };
const ROUNDS = 3;

const table = document.querySelector('pre') as HTMLElement;
const ratio = ({ step, reference }: Race): number => reference / step;

function print(name: string, ...columns: string[]): void {
  table.append(`${name.padEnd(12)}${columns.map((text) => text.padStart(11)).join('')}\n`);
}

async function medianRace(instance: Instance, scene: string): Promise<Race> {
  const races: Race[] = [];
  while (races.length < ROUNDS) {
    // The page shows the rows so far.
    await new Promise((resolve) => setTimeout(resolve, 50));
    races.push(instance.askOrThrow('race', scene) as Race);
  }
  return races.sort((a, b) => ratio(a) - ratio(b))[(ROUNDS - 1) / 2] as Race;
}

try {
  const instance = await Instance.create(await compile(wasmUrl));
  print(`classic, 1920x1080, 300 steps, the median of ${ROUNDS} rounds`);
  print('scene', 'step ms', 'worst ms', 'reference', 'faster', 'target');
  for (const [scene, target] of Object.entries(TARGETS)) {
    const race = await medianRace(instance, scene);
    const times = [race.step, race.worst, race.reference].map((ms) => ms.toFixed(2));
    const verdict = target ? `${target}x ${ratio(race) >= target ? 'met' : 'MISSED'}` : '';
    print(scene, ...times, `${ratio(race).toFixed(1)}x`, verdict);
  }
} catch (error) {
  print(`FAILED: ${String(error)}`);
}
table.ariaBusy = 'false';
