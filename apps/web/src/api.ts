// What other people's scripts see of <scree-sandbox>. These are the npm package's types for it.

/** Whether the liquids that have `flows` splash and make waves, or only find their level. */
export type Liquids = 'flowing' | 'quick';

/** Whether the solids that are `rigid` fall when nothing holds them. */
export type Solids = 'fall' | 'stay';

/** The sky and the light under which a world is drawn. */
export type TimeOfDay = 'day' | 'dusk' | 'night';

/** A pin holds all that its cell is joined to. An axle lets that turn, if nothing else holds it. */
export type Pin = 'none' | 'pin' | 'axle';

export type Side = 'up' | 'right' | 'down' | 'left';

/** With the keys of `scree run --json`. */
export interface Report {
  size: [number, number];
  steps: number;
  hash: string;
  at_rest: boolean;
  liquids: Liquids;
  solids: Solids;
  time_of_day: TimeOfDay;
  counts: Record<string, number>;
  /** In cells' worth. */
  dissolved: Record<string, number>;
  /** Those in flight. */
  rays: { light: number; neutrons: number };
}

export interface Probe {
  element: string;
  /** In °C. */
  temperature: number;
  /** In cells a step. */
  velocity: [right: number, down: number];
  /** In kPa, absolute. */
  pressure: number;
  /** Only of water and its solutions. */
  ph?: number;
  /** Only if the cell holds anything. */
  dissolved?: Record<string, number>;
  /** In volts and amperes. Only in a circuit that has a terminal. */
  voltage?: number;
  current?: number;
  /** Only of a machine that has one. A setting is a number, or an element's id. */
  facing?: Side;
  setting?: number | string;
  /** Only if the cell has one. */
  pin?: Exclude<Pin, 'none'>;
}

/** The `detail` of a `scree-lesson` event, which is null when a lesson is left. */
export interface LessonProgress {
  title: string;
  /** How many of its steps. */
  done: number;
  steps: number;
  finished: boolean;
}

export interface Point {
  x: number;
  y: number;
}

/** The editor has more, which are its own business. docs/web.md says what these do. */
export const COMMANDS = [
  'step',
  'step_back',
  'rewind',
  'slower',
  'faster',
  'undo',
  'redo',
  'clear',
  'element',
  'brush_size',
  'tool_round',
  'tool_erase',
  'tool_heat',
  'tool_cool',
  'tool_wind',
  'tool_grab',
  'tool_pin',
  'tool_adjust',
  'tool_steer',
  'loose',
  'solids',
  'time_of_day',
  'view_thermal',
  'view_flow',
  'view_pressure',
  'view_circuit',
  'zoom_in',
  'zoom_out',
  'zoom_fit',
  'scene',
  'new_world',
] as const;

export type Command = (typeof COMMANDS)[number];

export interface Sandbox {
  /** Settles when the game runs, or when it has failed to start. Await it before the rest. */
  readonly ready: Promise<void>;
  paused: boolean;
  /** Null unless a lesson is under way, or has just been finished. */
  readonly lesson: LessonProgress | null;
  /** Returns whether the command is known. */
  run(command: Command, argument?: string | number): boolean;
  report(): Report;
  probe(x: number, y: number): Probe;
  /** Where the middle of a cell is, in the coordinates of `clientX` and `clientY`. */
  locate(x: number, y: number): Point;
}
