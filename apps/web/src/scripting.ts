// The element's `run` and `paused`. Release 1.0 let any value through them without throwing, and
// pages rely on that, so what cannot have been meant is named on the console instead.

import { type Command, COMMANDS } from './api';
import { complaint } from './engine/arguments';
import type { Model } from './model';

const warn = (name: string, wanted: string, value: unknown): void =>
  console.warn(`<scree-sandbox>: ${complaint(name, wanted, value)}`);

export const isCommand = (command: unknown): boolean => COMMANDS.includes(command as Command);

export function runChecked(model: Model, command: Command, argument: string | number): boolean {
  const name = `the argument of "${command}"`;
  const text = String(argument);
  const known = model.run(command, text);
  if (command === 'element' && !model.editor.call('offersElement', text)) {
    warn(name, 'an element in the palette', argument);
  }
  if (command === 'brush_size' && !/^\s*-?\d+\s*$/.test(text)) {
    warn(name, 'a whole number', argument);
  }
  if (command === 'solids' && text !== 'fall' && text !== 'stay') {
    warn(name, '"fall" or "stay"', argument);
  }
  if (command === 'time_of_day' && !['day', 'dusk', 'night'].includes(text)) {
    warn(name, '"day", "dusk" or "night"', argument);
  }
  // A world that opens withdraws any complaint.
  const { notice, noticeIsError } = model.readout;
  if ((command === 'scene' || command === 'new_world') && notice && noticeIsError) {
    console.warn(`<scree-sandbox>: ${name} was refused: ${notice}`);
  }
  return known;
}

/** Frameworks pass an attribute's text, or nothing. */
export function checkPaused(value: unknown): boolean {
  const plain = typeof value === 'boolean' || typeof value === 'number';
  if (!plain && ![undefined, null, '', 'true', 'paused'].includes(value as string)) {
    warn('paused', 'true or false', value);
  }
  return Boolean(value);
}
