// The engine without the game: the npm package's main entry. docs/web.md describes its use.

import wasmUrl from '@wasm/scree_web_headless.split.xz?url';
import type { Liquids, Pin, Probe, Report, Side, Solids, TimeOfDay } from '../src/api.js';
import { cell, coordinate, FAR, text, within, wrongType } from '../src/engine/arguments';
import { compile, Instance, type Span } from '../src/engine/module';
import {
  bytesOf,
  coordinates,
  degrees,
  fields,
  isBytes,
  matter,
  pass,
  placeAmong,
  readable,
  speeds,
  whole,
} from './checks';
import type {
  Body,
  BoxMove,
  ElementInfo,
  Hit,
  Matter,
  Options,
  Paint,
  Point,
  Rect,
  RenderOptions,
  Source,
  Velocity,
  Wind,
  WorldEvent,
} from './types.js';

export type {
  Body,
  BoxMove,
  ElementInfo,
  Hit,
  Matter,
  Options,
  Paint,
  Point,
  Rect,
  RenderOptions,
  Source,
  Velocity,
  Wind,
  WorldEvent,
};
export type { Liquids, Pin, Probe, Report, Side, Solids, TimeOfDay };

const MOVEMENTS = ['none', 'powder', 'liquid', 'gas'] as const;
const SIDES = ['up', 'right', 'down', 'left'];
const LOOKS = ['normal', 'flat', 'thermal', 'flow', 'pressure', 'circuit'];
const LIQUIDS = ['flowing', 'quick'] as const;
const SOLIDS = ['fall', 'stay'] as const;
const TIMES_OF_DAY = ['dusk', 'day', 'night'] as const;
const PINS = ['none', 'pin', 'axle'] as const;
const MAX_THROW_SPEED = 7;
const MAX_WIND_SPEED = 2;
const EMPTY_SCENE = 'size = [320, 180]';

interface Loaded {
  size: [number, number];
  elements: (Omit<ElementInfo, 'movement'> & { movement: 0 | 1 | 2 | 3 })[];
}

/** A grid of cells inside a wall. Reading outside it gives empty air, and writing does nothing. */
export class World {
  readonly width!: number;
  readonly height!: number;
  /** The pack's elements, "empty" first. `cells` gives places in this list. */
  readonly elements!: readonly ElementInfo[];

  // A module instance to a world: worlds share nothing, and the garbage collector frees them.
  readonly #instance: Instance;
  #places = new Map<string, number>();

  private constructor(instance: Instance, loaded: Loaded) {
    this.#instance = instance;
    this.#describe(loaded);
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
    const cells = this.#instance.ask('cells', ...readable(area)) as Span;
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

  /** In °C, in rows as `cells` has them. */
  temperatures(area: Rect = [0, 0, this.width, this.height]): Float32Array {
    return new Float32Array(this.#bytes('temperatures', ...readable(area)).buffer);
  }

  /** A cell that is right already stays as it is. */
  writeCells(area: Rect, cells: Uint16Array): void {
    this.#instance.askOrThrow(
      'writeCells',
      ...whole(area),
      bytesOf('the cells', cells, Uint16Array),
    );
  }

  /** NaN leaves a cell as it is. */
  writeTemperatures(area: Rect, celsius: Float32Array): void {
    const bytes = bytesOf('the temperatures', celsius, Float32Array);
    this.#instance.askOrThrow('writeTemperatures', ...whole(area), bytes);
  }

  /** Each takes its heat, tint, speed, age and solutes along. */
  swapCells(x: number, y: number, otherX: number, otherY: number): void {
    this.#instance.call('swapCells', ...cell(x, y), ...cell(otherX, otherY));
  }

  /** All the state of an area, for `paste` in this release and with this pack. */
  copy(area: Rect): Uint8Array<ArrayBuffer> {
    return this.#bytes('copy', ...whole(area));
  }

  paste(copy: Uint8Array, x: number, y: number): void {
    this.#instance.askOrThrow('paste', bytesOf('the copy', copy), ...cell(x, y));
  }

  /** Throws the powders and liquids of an area. */
  setVelocity(area: Rect, velocity: Partial<Velocity>): void {
    const parts = speeds('the velocity', velocity, MAX_THROW_SPEED);
    this.#instance.call('setVelocity', ...whole(area), ...parts);
  }

  /** Sets off a blast in the next step, with a reach of up to 48 cells. */
  explode(x: number, y: number, reach: number, flame = 'empty'): void {
    const how = [coordinate('the reach', reach), this.#placeOf(flame)];
    this.#instance.askOrThrow('explode', ...cell(x, y), ...how);
  }

  /** The first matter on the way. The middle of the cell (0, 0) is at (0.5, 0.5). */
  castRay(x: number, y: number, toX: number, toY: number, upTo: Matter = 'powder'): Hit | null {
    const ends = Object.entries({ x, y, toX, toY }).map(([name, at]) =>
      within(name, at, -FAR, FAR),
    );
    return this.#instance.ask('castRay', ...ends, matter(upTo)) as Hit | null;
  }

  /** Where a character's box gets to, across and then down or up. It climbs steps of `climb` cells. */
  moveBox(box: Rect, by: Partial<Point>, climb = 0, upTo: Matter = 'powder'): BoxMove {
    const how = [...speeds('the way', by, FAR), coordinate('the climb', climb), matter(upTo)];
    return this.#instance.ask('moveBox', ...whole(box), ...how) as BoxMove;
  }

  /** Closed loops of corners, clockwise around matter. They stray by up to `tolerance` cells. */
  outlines(area: Rect, tolerance = 0, upTo: Matter = 'solid'): Point[][] {
    const how = [within('the tolerance', tolerance, 0, FAR), matter(upTo)];
    return this.#instance.ask('outlines', ...whole(area), ...how) as Point[][];
  }

  /** Paints a loose solid, and returns its id. */
  createBody(
    area: Rect,
    element: string,
    paint: Pick<Paint, 'temperature' | 'velocity'> = {},
  ): number {
    const { temperature, velocity = {} } = fields('the paint', paint);
    const celsius = temperature === undefined ? NaN : degrees(temperature);
    const how = [
      this.#placeOf(element),
      celsius,
      ...speeds('the velocity', velocity, MAX_THROW_SPEED),
    ];
    return this.#instance.askOrThrow('createBody', ...whole(area), ...how) as number;
  }

  /** Adds to its velocity, and to its spin in radians a step. */
  pushBody(id: number, velocity: Partial<Velocity>, spin = 0): void {
    const how = [...speeds('the velocity', velocity, FAR), within('the spin', spin, -FAR, FAR)];
    this.#instance.call('pushBody', coordinate('the id', id), ...how);
  }

  bodies(): Body[] {
    return this.#instance.ask('bodies') as Body[];
  }

  bodyAt(x: number, y: number): number | null {
    return this.#instance.call('bodyAt', ...cell(x, y)) || null;
  }

  /** While on, steps gather events, up to 256 of each kind, which `takeEvents` hands over. */
  collectEvents(on = true): void {
    this.#instance.call('collectEvents', Boolean(on));
  }

  takeEvents(): WorldEvent[] {
    return this.#instance.ask('takeEvents') as WorldEvent[];
  }

  /** While on, each step and edit is noted, which `takeRecording` hands over. */
  record(on = true): void {
    this.#instance.call('record', Boolean(on));
  }

  takeRecording(): Uint8Array<ArrayBuffer> {
    return this.#bytes('takeRecording');
  }

  /** Applies a recording from any language, of this release. */
  replay(recording: Uint8Array): void {
    try {
      this.#instance.askOrThrow('replay', bytesOf('the recording', recording));
    } finally {
      // It may have changed the pack or the size.
      this.#describe(this.#instance.ask('describe') as Loaded);
    }
  }

  /** A key of an element as the pack gives it, such as "density" or "when_hot.into". */
  value(element: string, key: string): number | string | null {
    const which = [this.#placeOf(element), text('the key', key)];
    const number = this.#instance.call('number', ...which);
    return Number.isNaN(number) ? (this.#instance.ask('text', ...which) as string | null) : number;
  }

  #describe({ size: [width, height], elements }: Loaded): void {
    const described = elements.map((info) => ({ ...info, movement: MOVEMENTS[info.movement] }));
    Object.assign(this, { width, height, elements: described });
    this.#places = new Map(elements.map(({ id }, place) => [id, place]));
  }

  #bytes(name: string, ...numbers: number[]): Uint8Array<ArrayBuffer> {
    return this.#instance.view(this.#instance.askOrThrow(name, ...numbers) as Span).slice();
  }

  #placeOf(element: string): number {
    const place = this.#places.get(text('the element', element).toLowerCase());
    if (place === undefined) throw new RangeError(`the pack has no element "${element}"`);
    return place;
  }
}
