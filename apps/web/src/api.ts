// What other people's scripts see of <scree-sandbox>. These are the npm package's types for it.

/** With the keys of `scree run --json`. */
export interface Report {
  size: [number, number];
  steps: number;
  hash: string;
  at_rest: boolean;
  counts: Record<string, number>;
}

export interface Probe {
  element: string;
  /** In °C. */
  temperature: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Sandbox {
  /** Settles when the game runs, or when it has failed to start. Await it before the rest. */
  readonly ready: Promise<void>;
  /** Runs one of the editor's commands, and returns whether it is known. */
  run(command: string, argument?: string): boolean;
  report(): Report;
  probe(x: number, y: number): Probe;
  /** Where the middle of a cell is, in the coordinates of `clientX` and `clientY`. */
  locate(x: number, y: number): Point;
}
