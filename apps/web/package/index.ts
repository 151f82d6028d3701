// The engine without the game: the npm package's main entry. docs/web.md describes its use.

import wasmUrl from '@wasm/scree_web_headless.split.xz?url';
import type { Liquids, Pin, Probe, Report, Side, Solids, TimeOfDay } from '../src/api.js';
import {
  cell,
  coordinate,
  FAR,
  text,
  within,
  wrongType,
  wrongValue,
} from '../src/engine/arguments';
import { compile, Instance, type Span } from '../src/engine/module';

export type { Liquids, Pin, Probe, Report, Side, Solids, TimeOfDay };

/** In cells from the top left. Fractions are rounded down. */
export type Rect = readonly [x: number, y: number, width: number, height: number];

/** The name of a built-in scene or pack, or the contents of a file: its bytes, or its TOML. */
export type Source = string | Uint8Array | ArrayBuffer;

/** Each of these takes the place of what a scene says. */
export interface Options {
  pack?: Source;
  size?: readonly [width: number, height: number];
  seed?: number;
  liquids?: Liquids;
  solids?: Solids;
}

export interface ElementInfo {
  readonly id: string;
  readonly name: string;
  /** As "#rrggbb". */
  readonly color: string;
  readonly movement: 'none' | 'powder' | 'liquid' | 'gas';
}

/** In cells a step, to the right and downward. */
export interface Velocity {
  x: number;
  y: number;
}

export interface Paint {
  /** Of each cell being painted, from 0 to 1. */
  chance?: number;
  /** In °C; the element's own if absent. */
  temperature?: number;
  /** Throws a powder, a liquid or a loose solid. Each part is at most 7. */
  velocity?: Partial<Velocity>;
  /** A rigid solid falls at once. Without this, it is pinned if it has nothing under it. */
  loose?: boolean;
}

/** In cells a step, to the right and downward. Each is at most 2. */
export interface Wind {
  x: number;
  y: number;
}

export interface RenderOptions {
  look?: 'normal' | 'flat' | 'thermal' | 'flow' | 'pressure' | 'circuit';
  /** Where to write, such as the `data` of an `ImageData` of the world's size. */
  into?: Uint8ClampedArray | Uint8Array;
}

const MOVEMENTS = ['none', 'powder', 'liquid', 'gas'] as const;
const SIDES = ['up', 'right', 'down', 'left'];
const LOOKS = ['normal', 'flat', 'thermal', 'flow', 'pressure', 'circuit'];
const LIQUIDS = ['flowing', 'quick'] as const;
const SOLIDS = ['fall', 'stay'] as const;
const TIMES_OF_DAY = ['dusk', 'day', 'night'] as const;
const PINS = ['none', 'pin', 'axle'] as const;
const MAX_THROW_SPEED = 7;
const MAX_WIND_SPEED = 2;
const MAX_CELLS = 8192 * 8192;
const EMPTY_SCENE = 'size = [320, 180]';

interface Loaded {
  size: [number, number];
  elements: (Omit<ElementInfo, 'movement'> & { movement: 0 | 1 | 2 | 3 })[];
}

const degrees = (celsius: number): number => within('the temperature in °C', celsius, -273, 6000);

function fields<T>(name: string, value: T): T {
  if (typeof value === 'object' && value && !Array.isArray(value)) return value;
  // As in `hot && { temperature: 900 }`.
  if (value === false) return {} as T;
  throw wrongType(name, 'an object', value);
}

function placeAmong(name: string, word: string, words: readonly string[]): number {
  const place = words.indexOf(text(name, word));
  if (place < 0) throw wrongValue(name, `one of ${words.join(', ')}`, word);
  return place;
}

function speeds(name: string, value: Partial<Velocity>, most: number): number[] {
  const { x = 0, y = 0 } = fields(name, value);
  return [within(`the x of ${name}`, x, -most, most), within(`the y of ${name}`, y, -most, most)];
}

/** An array of a coordinate for each part. */
function coordinates(name: string, value: ArrayLike<number>, ...parts: string[]): number[] {
  if (typeof value !== 'object' || !(value?.length >= parts.length)) {
    throw wrongType(name, `[${parts.join(', ')}]`, value);
  }
  return parts.map((part, place) => coordinate(`the ${part} of ${name}`, value[place]));
}

function whole(area: Rect): Rect {
  const numbers = coordinates('the area', area, 'x', 'y', 'width', 'height');
  const [x = 0, y = 0, width = 0, height = 0] = numbers;
  return [x, y, Math.max(width, 0), Math.max(height, 0)];
}

const isBytes = (value: unknown): boolean =>
  ArrayBuffer.isView(value) && (value as Uint8Array).BYTES_PER_ELEMENT === 1;

/** A name and the bytes of a file, as binding/source.h has them. */
function pass(kind: string, source: Source): [string, string | Uint8Array] {
  if (typeof source === 'string' && /^[\w./-]+$/.test(source)) return [source, ''];
  const contents = source instanceof ArrayBuffer ? new Uint8Array(source) : source;
  const listsBytes = Array.isArray(contents) && contents.every((byte) => byte === (byte & 0xff));
  if (typeof contents !== 'string' && !isBytes(contents) && !listsBytes) {
    throw wrongType(`the ${kind}`, 'a name, TOML or the bytes of a file', source);
  }
  if (contents.length === 0) throw new RangeError(`the ${kind} is empty`);
  return [kind, contents];
}

/** A grid of cells inside a wall. Reading outside it gives empty air, and writing does nothing. */
export class World {
  readonly width: number;
  readonly height: number;
  /** The pack's elements, "empty" first. `cells` gives places in this list. */
  readonly elements: readonly ElementInfo[];

  // A module instance to a world: worlds share nothing, and the garbage collector frees them.
  readonly #instance: Instance;
  readonly #places: Map<string, number>;

  private constructor(instance: Instance, { size, elements }: Loaded) {
    [this.width, this.height] = size;
    this.elements = elements.map((info) => ({ ...info, movement: MOVEMENTS[info.movement] }));
    this.#instance = instance;
    this.#places = new Map(elements.map(({ id }, place) => [id, place]));
  }

  /** An empty world: 320 by 180, with the standard pack, unless the options differ. */
  static create(options: Options = {}): Promise<World> {
    return World.load(EMPTY_SCENE, options);
  }

  /** A built-in scene, a scene or a save. Rejects with the cause if it cannot be used. */
  static async load(scene: Source, options: Options = {}): Promise<World> {
    // `names.map(World.load)` passes each name's place.
    const { pack, size, seed, liquids, solids } =
      typeof options === 'number' ? {} : fields('the options', options);
    const parameters = [
      ...pass('scene', scene),
      ...(pack === undefined ? ['', ''] : pass('pack', pack)),
      ...(size ? coordinates('the size', size, 'width', 'height') : [NaN, NaN]),
      seed === undefined ? NaN : within('the seed', seed, 0, Number.MAX_SAFE_INTEGER),
      liquids === undefined ? NaN : placeAmong('the liquids', liquids, LIQUIDS),
      solids === undefined ? NaN : placeAmong('the solids', solids, SOLIDS),
    ];
    const instance = await Instance.create(await compile(wasmUrl));
    return new World(instance, instance.askOrThrow('load', ...parameters) as Loaded);
  }

  /** Advances time. A second is 60 steps. */
  step(count = 1): void {
    this.#instance.call('step', within('the count', count, 0, FAR));
  }

  /** True once no step can change a cell. */
  get atRest(): boolean {
    return this.#instance.call('atRest') !== 0;
  }

  /** Unless it was chosen, it is "flowing" in a world of up to a million cells. */
  get liquids(): Liquids {
    return LIQUIDS[this.#instance.call('liquids')] as Liquids;
  }

  set liquids(liquids: Liquids) {
    this.#instance.call('setLiquids', placeAmong('the liquids', liquids, LIQUIDS));
  }

  /** Solids that come to stay forget their pins and their motion. */
  get solids(): Solids {
    return SOLIDS[this.#instance.call('solids')] as Solids;
  }

  set solids(solids: Solids) {
    this.#instance.call('setSolids', placeAmong('the solids', solids, SOLIDS));
  }

  /** It changes only how the world is drawn. */
  get timeOfDay(): TimeOfDay {
    return TIMES_OF_DAY[this.#instance.call('timeOfDay')] as TimeOfDay;
  }

  set timeOfDay(time: TimeOfDay) {
    this.#instance.call('setTimeOfDay', placeAmong('the time of day', time, TIMES_OF_DAY));
  }

  /** What has been painted gets its pins in the next step. */
  pinAt(x: number, y: number): Pin {
    return PINS[this.#instance.call('pinAt', ...cell(x, y))] as Pin;
  }

  /** Does nothing unless the cell is rigid and solids fall. */
  setPin(x: number, y: number, pin: Pin): void {
    this.#instance.call('setPin', ...cell(x, y), placeAmong('the pin', pin, PINS));
  }

  /**
   * Takes hold of the solid at a cell and pulls its pins, unless an edge or a wall holds it. There
   * is one hand, which lets go 60 steps after its last `grab` or `pull`.
   */
  grab(x: number, y: number): void {
    this.#instance.call('grab', ...cell(x, y));
  }

  /** Draws what is held toward a cell. */
  pull(x: number, y: number): void {
    this.#instance.call('pull', ...cell(x, y));
  }

  letGo(): void {
    this.#instance.call('letGo');
  }

  /** Visits every cell, so it is not for every frame. */
  report(): Report {
    return this.#instance.ask('report') as Report;
  }

  /** Replaces a cell with a new one. The element "empty" erases. */
  paint(x: number, y: number, element: string, paint: Paint = {}): void {
    this.fill([...cell(x, y), 1, 1], element, paint);
  }

  fill(area: Rect, element: string, paint: Paint = {}): void {
    const rect = whole(area);
    const place = this.#placeOf(element);
    const { chance = 1, temperature, velocity = {}, loose = false } = fields('the paint', paint);
    const celsius = temperature === undefined ? NaN : degrees(temperature);
    const how = [within('the chance', chance, 0, 1), celsius];
    const thrown = speeds('the velocity', velocity, MAX_THROW_SPEED);
    if (typeof loose !== 'boolean') throw wrongType('`loose`', 'true or false', loose);
    this.#instance.call('fill', ...rect, place, ...how, ...thrown, Number(loose));
  }

  elementAt(x: number, y: number): ElementInfo {
    const place = this.#instance.call('elementAt', ...cell(x, y));
    return this.elements[place] as ElementInfo;
  }

  /** In °C. */
  temperatureAt(x: number, y: number): number {
    return this.#instance.call('temperatureAt', ...cell(x, y));
  }

  /** In kPa, absolute. */
  pressureAt(x: number, y: number): number {
    return this.#instance.call('pressureAt', ...cell(x, y));
  }

  /** Of water and its solutions. */
  phAt(x: number, y: number): number | null {
    const ph = this.#instance.call('phAt', ...cell(x, y));
    return Number.isNaN(ph) ? null : ph;
  }

  /** Of whatever flows, flies or falls. */
  velocityAt(x: number, y: number): Velocity {
    return this.#instance.ask('velocityAt', ...cell(x, y)) as Velocity;
  }

  /** All that is known of a cell, with its voltage and its setting if it has them. */
  probe(x: number, y: number): Probe {
    return this.#instance.ask('probe', ...cell(x, y)) as Probe;
  }

  /** A number, which is brought within its range, or an element's id. */
  setSetting(x: number, y: number, setting: number | string): void {
    const number =
      typeof setting === 'string' ? this.#placeOf(setting) : coordinate('the setting', setting);
    this.#instance.call('setSetting', ...cell(x, y), number);
  }

  /** Does nothing unless the cell is a machine that faces a way. */
  setFacing(x: number, y: number, side: Side): void {
    this.#instance.call('setFacing', ...cell(x, y), placeAmong('the side', side, SIDES));
  }

  /** Warms or cools a cell. */
  setTemperature(x: number, y: number, celsius: number): void {
    this.#instance.call('setTemperature', ...cell(x, y), degrees(celsius));
  }

  /**
   * Sets the air over an area moving, and pushes flowing liquid there. A world has air only if its
   * pack has an element with `drag`.
   */
  blow(area: Rect, wind: Partial<Wind>): void {
    const parts = speeds('the wind', wind, MAX_WIND_SPEED);
    this.#instance.call('blow', ...whole(area), ...parts);
  }

  windAt(x: number, y: number): Wind {
    return this.#instance.ask('windAt', ...cell(x, y)) as Wind;
  }

  /** The cells of an area, or of the whole world, in rows from the top, as places in `elements`. */
  cells(area: Rect = [0, 0, this.width, this.height]): Uint16Array {
    const [x, y, width, height] = whole(area);
    within('the number of cells in the area', width * height, 0, MAX_CELLS);
    const cells = this.#instance.ask('cells', x, y, width, height) as Span;
    return new Uint16Array(this.#instance.view(cells).slice().buffer);
  }

  /** A number that `changedSince` takes to mean this moment. */
  revision(): number {
    return this.#instance.call('revision');
  }

  /** Areas that cover every cell changed since a revision; 0 gives the whole world. */
  changedSince(revision: number): Rect[] {
    const since = within('the revision', revision, 0, Number.MAX_SAFE_INTEGER);
    return this.#instance.ask('changedSince', since) as Rect[];
  }

  /** A picture of one pixel a cell, as the bytes R, G, B and A, in rows from the top. */
  render(options: RenderOptions = {}): Uint8ClampedArray<ArrayBuffer> {
    const { look = 'normal', into } = fields('the options', options);
    const length = this.width * this.height * 4;
    const place = placeAmong('the look', look, LOOKS);
    if (into && !isBytes(into)) throw wrongType('`into`', 'a Uint8ClampedArray', into);
    if (into && into.length !== length) throw new RangeError(`\`into\` must hold ${length} bytes`);
    const { pixels } = this.#instance.ask('render', place) as { pixels: Span };
    const buffer = (into?.buffer as ArrayBuffer | undefined) ?? new ArrayBuffer(length);
    const picture = new Uint8ClampedArray(buffer, into?.byteOffset ?? 0, length);
    picture.set(this.#instance.view(pixels));
    return picture;
  }

  /** All the state, as the bytes of a .scree file. */
  save(): Uint8Array<ArrayBuffer> {
    return this.#instance.view(this.#instance.ask('save') as Span).slice();
  }

  #placeOf(element: string): number {
    const place = this.#places.get(text('the element', element).toLowerCase());
    if (place === undefined) throw new RangeError(`the pack has no element "${element}"`);
    return place;
  }
}
