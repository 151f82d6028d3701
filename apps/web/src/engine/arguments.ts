// Checks on what other people's scripts pass, before any of it reaches a module.

/** Beyond any world, and small enough to add to another in 32 bits. */
export const FAR = 2 ** 29;

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return `an array of ${value.length}`;
  return typeof value === 'object' && value ? 'an object' : String(value);
}

export const complaint = (name: string, wanted: string, value: unknown): string =>
  `${name} must be ${wanted}, not ${describe(value)}`;

export const wrongType = (name: string, wanted: string, value: unknown): TypeError =>
  new TypeError(complaint(name, wanted, value));

export const wrongValue = (name: string, wanted: string, value: unknown): RangeError =>
  new RangeError(complaint(name, wanted, value));

export function text(name: string, value: unknown): string {
  if (typeof value !== 'string') throw wrongType(name, 'a string', value);
  return value;
}

export function within(name: string, value: unknown, least: number, most: number): number {
  if (typeof value !== 'number') throw wrongType(name, 'a number', value);
  if (value >= least && value <= most) return value;
  throw wrongValue(name, `a number from ${least} to ${most}`, value);
}

/** Rounded down to a cell. */
export function coordinate(name: string, value: unknown): number {
  return Math.floor(Math.min(Math.max(within(name, value, -Infinity, Infinity), -FAR), FAR));
}

export const cell = (x: unknown, y: unknown): [number, number] => [
  coordinate('the coordinate x', x),
  coordinate('the coordinate y', y),
];
