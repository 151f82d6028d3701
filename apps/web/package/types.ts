// What a world takes and gives.

import type { Liquids, Solids } from '../src/api.js';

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
  readonly tags: readonly string[];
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

export interface Point {
  x: number;
  y: number;
}

/** The loosest matter that counts. Each takes in those before it. */
export type Matter = 'solid' | 'powder' | 'liquid' | 'gas';

export interface Hit {
  cell: Point;
  element: string;
  /** Where the ray enters the cell. */
  at: Point;
  /** Out of the side that it enters by; 0 if it starts in the cell. */
  normal: Point;
}

export interface BoxMove {
  box: Rect;
  blockedX: boolean;
  blockedY: boolean;
  grounded: boolean;
}

/** A solid that nothing holds. It gets another id if it breaks. */
export interface Body {
  id: number;
  area: Rect;
  centre: Point;
  velocity: Velocity;
  /** In radians, clockwise. */
  angle: number;
  /** In radians a step. */
  spin: number;
  /** A cell of water has 1. */
  mass: number;
  awake: boolean;
}

/** include/scree/events.h says what each kind has for its `element`, `other` and `strength`. */
export interface WorldEvent {
  kind: 'ignition' | 'blast' | 'phase_change' | 'reaction' | 'impact' | 'blow' | 'break';
  at: Point;
  element: string;
  other: string;
  strength: number;
  step: number;
}
