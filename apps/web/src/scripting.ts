// The element's `run` and `paused`, with what a script gives them checked.

import { type Command, COMMANDS } from './api';
import { text, wrongType, wrongValue } from './engine/arguments';
import type { Model } from './model';

export const isCommand = (command: unknown): boolean =>
  COMMANDS.includes(text('the command', command) as Command);

export function runChecked(model: Model, command: Command, argument: unknown): boolean {
  const name = `the argument of "${command}"`;
  switch (command) {
    case 'element': {
      const id = text(name, argument);
      if (model.editor.call('offersElement', id)) return model.run(command, id);
      throw wrongValue(name, 'an element in the palette', id);
    }
    case 'brush_size':
      if (typeof argument !== 'number' && typeof argument !== 'string') {
        throw wrongType(name, 'a number', argument);
      }
      if (/^\s*[+-]?\d+\s*$/.test(String(argument))) return model.run(command, String(argument));
      throw wrongValue(name, 'a whole number', argument);
    case 'scene':
    case 'new_world': {
      model.run(command, text(name, argument));
      // A world that opens withdraws any complaint.
      const { notice, noticeIsError } = model.readout;
      if (notice && noticeIsError) throw new RangeError(`${name} was refused: ${notice}`);
      return true;
    }
    default:
      return model.run(command);
  }
}

/** Frameworks pass an attribute's text, or nothing. "false" would be true, and so is refused. */
export function checkPaused(value: unknown): boolean {
  const plain = typeof value === 'boolean' || typeof value === 'number';
  if (plain || [undefined, null, '', 'true', 'paused'].includes(value as string)) return !!value;
  throw wrongType('paused', 'true or false', value);
}
