// Times the engine beside the reference, and writes a table into the page.

import wasmUrl from '@wasm/scree_web_bench.split.xz?url';
import { compile, Instance } from '../src/engine/module';

/** Milliseconds a step. */
interface Race {
  step: number;
  worst?: number;
  reference: number;
}

type Trial =
  | ['race', scene: string, pack: string, width: number, height: number]
  | ['raceDrawing', scene: string, width: number, height: number];

/** How many times faster than the reference each scene must be, where there is a target. */
const TARGETS = { 'sand-rain': 10, 'dam-break': 8, mix: 8, 'forest-fire': null };
/** In steps of the reference. */
const MOST_FOR_FLOW = 3;
const MOST_FOR_DRAWING = 1;
const ROUNDS = 3;

const table = document.querySelector('pre') as HTMLElement;
const ratio = ({ step, reference }: Race): number => reference / step;
const times = ({ step, worst, reference }: Race): string[] =>
  [step, worst, reference].map((ms) => ms?.toFixed(2) ?? '');

function print(name: string, ...columns: string[]): void {
  table.append(`${name.padEnd(12)}${columns.map((text) => text.padStart(11)).join('')}\n`);
}

function printCost(name: string, race: Race, most: number): void {
  const cost = 1 / ratio(race);
  print(name, ...times(race), `${cost.toFixed(2)}x`, `${most}x ${cost <= most ? 'met' : 'MISSED'}`);
}

async function medianRace(instance: Instance, ...[name, ...trial]: Trial): Promise<Race> {
  const races: Race[] = [];
  while (races.length < ROUNDS) {
    // The page shows the rows so far.
    await new Promise((resolve) => setTimeout(resolve, 50));
    races.push(instance.askOrThrow(name, ...trial) as Race);
  }
  return races.sort((a, b) => ratio(a) - ratio(b))[(ROUNDS - 1) / 2] as Race;
}

try {
  const instance = await Instance.create(await compile(wasmUrl));
  print(`classic, 1920x1080, 300 steps, the median of ${ROUNDS} rounds`);
  print('scene', 'step ms', 'worst ms', 'reference', 'faster', 'target');
  for (const [scene, target] of Object.entries(TARGETS)) {
    const race = await medianRace(instance, 'race', scene, 'classic', 1920, 1080);
    const verdict = target ? `${target}x ${ratio(race) >= target ? 'met' : 'MISSED'}` : '';
    print(scene, ...times(race), `${ratio(race).toFixed(1)}x`, verdict);
  }
  print('standard, flowing liquids, 320x180');
  print('scene', 'step ms', 'worst ms', 'reference', 'costs', 'at most');
  const flow = await medianRace(instance, 'race', 'dam-break', 'standard', 320, 180);
  printCost('dam-break', flow, MOST_FOR_FLOW);
  print("drawing a frame of 480x270, against the reference's dam-break");
  const drawing = await medianRace(instance, 'raceDrawing', 'forest-fire', 480, 270);
  printCost('forest-fire', drawing, MOST_FOR_DRAWING);
} catch (error) {
  print(`FAILED: ${String(error)}`);
}
table.ariaBusy = 'false';
