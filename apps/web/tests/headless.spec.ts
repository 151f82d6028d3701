// The npm package's engine, in Node. scripts/checks/npm tries the package itself, in a page too.

import { execFileSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { expect, native, test } from './player';

const LIBRARY = new URL('../../../build/web/package/lib/index.js', import.meta.url).href;
let World;
test.beforeAll(async () => ({ World } = await import(LIBRARY)));

test('a world is painted, stepped and read', async () => {
  const world = await World.create({ size: [3, 3], pack: 'classic' });
  world.fill([-5, 2, Infinity, 1], 'Stone');
  world.paint(1.9, 0, 'sand');
  world.paint(-0.5, 0, 'sand');
  expect(world.atRest).toBe(false);
  world.step(20);
  expect(world.atRest).toBe(true);
  const initials = [...world.cells()].map((place) => world.elements[place].id.slice(0, 2));
  expect(initials.join(' ')).toBe('em em em em sa em st st st');
  expect(world.cells([1, 1, 1, 3])).toHaveLength(3);
  expect(world.elementAt(1, 1)).toMatchObject({ id: 'sand', movement: 'powder' });
  expect(world.elementAt(2 ** 32 + 1, 1).id).toBe('empty');
});

test('a scene has the native hash, and its save goes on natively and here', async () => {
  const [world, other] = await Promise.all([1, 2].map((seed) => World.load('welcome', { seed })));
  world.step(100);
  other.step(100);
  expect(other.report().hash).toBe(native('welcome', '--seed', '2', '--steps', '100').hash);
  const file = test.info().outputPath('world.scree');
  await writeFile(file, world.save());
  const again = await World.load(await readFile(file));
  for (const each of [world, again]) each.step(50);
  expect(again.report()).toEqual(world.report());
  expect(native(file, '--steps', '50').hash).toBe(world.report().hash);
});

test('liquids are chosen, thrown and blown', async () => {
  const pack = 'elements.water = { movement = "liquid", flows = true }';
  const world = await World.create({ pack, liquids: 'quick' });
  expect([world.liquids, world.report().liquids]).toEqual(['quick', 'quick']);
  world.liquids = 'flowing';
  world.paint(5, 5, 'water', { velocity: { y: -1.5 } });
  world.blow([0, 0, 9, 9], { x: 2 });
  expect(world.velocityAt(5, 5)).toEqual({ x: 1, y: -1.5 });
  expect((await World.load(world.save())).liquids).toBe('flowing');

  expect(() => (world.liquids = 'fast')).toThrow('the liquids must be one of flowing, quick');
  await expect(World.create({ liquids: 1 })).rejects.toThrow('the liquids must be a string');
  expect(() => world.paint(0, 0, 'water', { velocity: { x: NaN } })).toThrow('x of the velocity');
  expect(() => world.paint(0, 0, 'water', { velocity: [1, 2] })).toThrow('must be an object');
});

test('solids are pinned, let loose, carried and made to stay', async () => {
  const world = await World.create({ size: [60, 40] });
  world.fill([5, 5, 5, 3], 'wood');
  world.fill([50, 5, 3, 3], 'iron', { loose: true });
  world.step(60);
  expect([world.pinAt(7, 6), world.elementAt(51, 39).id]).toEqual(['pin', 'iron']);
  world.setPin(7, 6, 'axle');
  expect(world.pinAt(7, 6)).toBe('axle');
  world.setPin(7, 6, 'pin');
  world.grab(7, 6);
  world.pull(30, 10);
  world.step(50);
  expect(world.elementAt(30, 10).id).toBe('wood');
  world.letGo();
  world.step(60);
  expect(world.elementAt(30, 10).id).toBe('empty');

  world.solids = 'stay';
  expect([world.solids, world.report().solids]).toEqual(['stay', 'stay']);
  expect((await World.load(world.save(), { solids: 'fall' })).solids).toBe('fall');
  expect(() => (world.solids = 'float')).toThrow('the solids must be one of fall, stay');
  expect(() => world.setPin(0, 0, true)).toThrow('the pin must be a string');
  expect(() => world.grab(0)).toThrow('the coordinate y');
  expect(() => world.paint(0, 0, 'wood', { loose: 'no' })).toThrow('must be true or false');
});

test('pressure, pH and what is dissolved can be read', async () => {
  const world = await World.create({ size: [10, 40] });
  world.fill([0, 20, 10, 20], 'acid');
  expect(world.pressureAt(5, 5)).toBeCloseTo(101.3, 1);
  expect(world.pressureAt(5, 39)).toBeCloseTo(103.25, 1);
  expect([world.phAt(5, 5), world.phAt(5, 39)]).toEqual([null, 0]);
  expect(world.report().dissolved).toEqual({ acid: 200 });
  expect(world.render({ look: 'pressure' })).not.toEqual(world.render({ look: 'flat' }));
});

test('a change shows in the regions, the temperature and the picture', async () => {
  const pack = 'extends = "standard"\n[elements.slate]\ncolor = "#ff00ff"\njitter = 0';
  const world = await World.load('size = [512, 512]', { pack });
  const into = new Uint8Array(512 * 512 * 4);
  const pixel = () => [...into.subarray((400 * 512 + 300) * 4).subarray(0, 4)];
  world.render({ look: 'flat', into });
  expect(pixel()[0]).toBeLessThan(60);

  const before = world.revision();
  world.paint(300, 400, 'slate');
  world.paint(301, 400, 'iron', { temperature: 90 });
  expect(world.temperatureAt(301, 400)).toBeCloseTo(90, 0);
  const changed = (x, y) =>
    world
      .changedSince(before)
      .some(([left, top, w, h]) => x >= left && x < left + w && y >= top && y < top + h);
  expect([changed(300, 400), changed(10, 10)]).toEqual([true, false]);
  expect(world.changedSince(world.revision())).toEqual([]);
  expect(world.render({ look: 'flat', into }).buffer).toBe(into.buffer);
  expect(pixel()).toEqual([255, 0, 255, 255]);
});

test('air is set moving, and a cell is warmed', async () => {
  const world = await World.create({ size: [64, 64] });
  const still = world.render({ look: 'flow' });
  world.blow([16, 16, 32, 32], { x: 1.5 });
  expect(world.windAt(30, 30)).toEqual({ x: 1.5, y: 0 });
  expect(world.render({ look: 'flow' })).not.toEqual(still);
  world.paint(0, 63, 'iron');
  world.setTemperature(0, 63, 300);
  expect(world.temperatureAt(0, 63)).toBeCloseTo(300, 0);
});

test('a machine is turned and set, and a probe reads it', async () => {
  const world = await World.create({ size: [20, 20] });
  world.paint(2, 2, 'conveyor');
  world.paint(9, 9, 'sieve');
  world.setFacing(2, 2, 'left');
  world.setSetting(2, 2, 1000);
  world.setSetting(9, 9, 'oil');
  expect(world.probe(2, 2)).toMatchObject({ facing: 'left', setting: 60 });
  expect(world.probe(9, 9).setting).toBe('oil');
  expect(() => world.setFacing(2, 2, 'north')).toThrow('the side');
});

test('bad input names its cause, and leaves the world working', async () => {
  await expect(World.load('welcom')).rejects.toThrow('welcome');
  await expect(World.load(new Uint8Array())).rejects.toThrow('empty');
  await expect(World.load('size = [1e999, 1]')).rejects.toThrow('scene:1:');
  await expect(World.create({ size: [1e6, 1e6] })).rejects.toThrow('16384');
  await expect(World.create({ pack: '[elements.x]\ncolour = 1' })).rejects.toThrow('pack:');
  const world = await World.create();
  await expect(World.load(world.save().slice(0, -9))).rejects.toThrow(/truncated|cut short/);
  expect(() => world.paint(1, 1, 'snad')).toThrow('"snad"');
  expect(() => world.paint(NaN, 1, 'sand')).toThrow('coordinate');
  expect(() => world.fill([0, 0, 9, 9], 'sand', { chance: 50 })).toThrow('chance');
  expect(() => world.cells([0, 0, 1e6, 1e6])).toThrow('cells');
  expect(() => world.render({ into: new Uint8Array(4) })).toThrow('bytes');
  expect(world.report()).toMatchObject({ size: [320, 180], counts: {} });
});

test('every argument is checked, and named', async () => {
  const world = await World.create({ size: [4, 4] });
  const area = [0, 0, 4, 4];
  for (const [call, kind, name] of [
    [() => World.create([160, 90]), TypeError, 'options'],
    [() => World.create({ size: '160x90' }), TypeError, 'size'],
    [() => World.create({ size: [160, '90'] }), TypeError, 'height of the size'],
    [() => World.create({ seed: -1 }), RangeError, 'seed'],
    [() => World.create({ pack: {} }), TypeError, 'pack'],
    [() => World.load(), TypeError, 'scene'],
    [() => World.load(new Float32Array(9)), TypeError, 'scene'],
    [() => world.step('1'), TypeError, 'count'],
    [() => world.paint(1, '1', 'sand'), TypeError, 'coordinate y'],
    [() => world.paint(1, 1, 3), TypeError, 'element'],
    [() => world.paint(1, 1, 'sand', 0.5), TypeError, 'paint'],
    [() => world.fill(0, 0, 4, 4, 'sand'), TypeError, 'area'],
    [() => world.fill([0, 0, 4], 'sand'), TypeError, 'area'],
    [() => world.fill(area, 'sand', { temperature: null }), TypeError, 'temperature'],
    [() => world.elementAt(), TypeError, 'coordinate x'],
    [() => world.temperatureAt(1n, 1), TypeError, 'coordinate x'],
    [() => world.setTemperature(1, 1, 1e9), RangeError, 'temperature'],
    [() => world.blow(area, [1, 0]), TypeError, 'wind'],
    [() => world.blow(area, { y: 3 }), RangeError, 'y of the wind'],
    [() => world.windAt(1, NaN), RangeError, 'coordinate y'],
    [() => world.cells(null), TypeError, 'area'],
    [() => world.changedSince(), TypeError, 'revision'],
    [() => world.render('flat'), TypeError, 'options'],
    [() => world.render({ look: 'hot' }), RangeError, 'look'],
    [() => world.render({ into: new Float32Array(64) }), TypeError, 'into'],
  ]) {
    const error = await (async () => call())().catch((thrown) => thrown);
    expect.soft(error, String(call)).toBeInstanceOf(kind);
    expect.soft(error?.message, String(call)).toContain(name);
  }
  expect(world.report()).toMatchObject({ steps: 0, counts: {} });
  world.fill(Int32Array.from(area), 'sand');
  expect((await World.load([...world.save()])).report().counts).toEqual({ sand: 16 });
});

test('idioms that release 1.0 took still work', async () => {
  const worlds = await Promise.all(['hourglass', 'volcano'].map(World.load));
  expect(worlds.map((world) => world.width)).toEqual([320, 320]);
  const world = await World.create({ size: false });
  world.paint(1, 1, 'sand', false);
  expect(world.report()).toMatchObject({ size: [320, 180], counts: { sand: 1 } });
});

for (const page of ['../package/README.md', '../../../docs/web.md']) {
  test(`the example in ${page.split('/').at(-1)} prints what it says`, async () => {
    const text = await readFile(new URL(page, import.meta.url), 'utf8');
    const [, example] = /```js\n(import { World }[^`]*)```/.exec(text);
    const script = example.replace("'scree'", JSON.stringify(LIBRARY));
    const printed = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
      env: {},
    });
    const promised = [...example.matchAll(/console\.log.* \/\/ (.*)/g)].map(([, said]) => said);
    expect(String(printed).trim().split('\n')).toEqual(promised);
  });
}

test('the manual’s program prints what that in C does', async () => {
  const at = (path) => new URL(`../../../${path}`, import.meta.url);
  const [, program] = /```js\n([^]*?)```/.exec(await readFile(at('docs/bindings.md'), 'utf8'));
  const input = program.replace("'scree'", JSON.stringify(LIBRARY));
  const printed = execFileSync(process.execPath, ['--input-type=module'], {
    input,
    encoding: 'utf8',
  });
  expect(printed).toBe(
    execFileSync(fileURLToPath(at('build/release/tests/bin/manual_c')), { encoding: 'utf8' }),
  );
});

test('a game writes, throws, asks and replays', async () => {
  const [world, twin] = await Promise.all([1, 2].map(() => World.create({ size: [40, 30] })));
  world.record();
  world.collectEvents();
  world.writeCells([30, 29, 2, 1], Uint16Array.of(1, 0));
  world.writeTemperatures([30, 29, 2, 1], Float32Array.of(90, NaN));
  world.swapCells(30, 29, 31, 29);
  expect([...world.temperatures([30, 29, 2, 1])]).toEqual([20, 90]);
  world.setVelocity([31, 29, 1, 1], { y: -2 });
  expect(world.velocityAt(31, 29).y).toBe(-2);
  const id = world.createBody([10, 5, 4, 4], 'wood');
  world.step(120);
  expect(world.bodies()).toMatchObject([{ id, centre: { x: 12, y: 28 } }]);
  expect([world.bodyAt(11, 28), world.bodyAt(0, 0)]).toEqual([id, null]);
  expect(world.takeEvents()).toContainEqual(
    expect.objectContaining({ kind: 'blow', element: 'wood' }),
  );
  expect(world.moveBox([0, 28, 2, 2], { x: 30 })).toMatchObject({
    box: [8, 28, 2, 2],
    blockedX: true,
  });
  expect(world.outlines([0, 0, 40, 30])[0]).toContainEqual({ x: 14, y: 26 });
  expect(world.castRay(0, 0, 40, 0)).toBeNull();
  expect(['when_hot.at', 'when_hot.into', 'blast'].map((key) => world.value('water', key))).toEqual(
    [100, 'steam', null],
  );

  expect(() => world.writeCells([0, 0, 2, 2], Uint16Array.of(1))).toThrow('has 4 cells');
  expect(() => world.writeCells([0, 0, 1, 1], [1])).toThrow('must be a Uint16Array');
  expect(() => world.paste(Uint8Array.of(1), 0, 0)).toThrow('not a whole copy');
  expect(() => world.castRay(NaN, 0, 1, 1)).toThrow(RangeError);
  twin.replay(world.takeRecording());
  expect(twin.report()).toEqual(world.report());
});
