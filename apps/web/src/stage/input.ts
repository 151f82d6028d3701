// Forwards the pointer, the wheel and the keys to the editor, and leaves the page its own.

import { Button, PointerAction, PointerKind } from '@generated/types';
import type { Model } from '../model';
import type { OpenPanels } from '../open-panels';
import type { Viewport } from './viewport';

interface Targets {
  model: Model;
  panels: OpenPanels;
  viewport: Viewport;
  hasFocus(): boolean;
}

const KINDS: Record<string, PointerKind> = { touch: PointerKind.Touch, pen: PointerKind.Pen };
/** For each of the DOM's buttons, its bit in `buttons` and the editor's name for it. */
const BUTTONS = new Map([
  [0, { bit: 1, button: Button.Left }],
  [1, { bit: 4, button: Button.Middle }],
  [2, { bit: 2, button: Button.Right }],
  [5, { bit: 32, button: Button.Right }], // A pen's eraser.
]);
/** A notch of the wheel, in each `deltaMode`: pixels, lines, pages. */
const NOTCH = [100, 3, 1];
/** A pinch on a touchpad arrives as Ctrl+wheel, in much smaller amounts than a notch. */
const PINCH_NOTCH = 20;

const SHIFT = 1;

function modifiers(event: MouseEvent | KeyboardEvent): number {
  const shift = event.shiftKey ? SHIFT : 0;
  if (event.getModifierState('AltGraph')) return shift;
  return shift | (event.ctrlKey || event.metaKey ? 2 : 0) | (event.altKey ? 4 : 0);
}

export function forwardPointer(
  { model, panels, viewport, hasFocus }: Targets,
  stage: HTMLElement,
  signal: AbortSignal,
): void {
  /** Fingers that landed before the sandbox had the focus. Unless they tap, they are the page's. */
  const passing = new Set<number>();
  const send = (action: PointerAction, event: PointerEvent): void => {
    if (passing.has(event.pointerId)) return;
    const { x, y } = viewport.toView(event);
    const button = BUTTONS.get(event.button)?.button ?? Button.Left;
    const kind = KINDS[event.pointerType] ?? PointerKind.Mouse;
    model.send('pointer', action, x, y, button, modifiers(event), kind, event.pointerId);
  };
  const down = (event: PointerEvent): void => {
    if (!BUTTONS.has(event.button)) return;
    if (event.pointerType !== 'mouse' && !hasFocus()) return void passing.add(event.pointerId);
    panels.returnToWorld();
    stage.setPointerCapture(event.pointerId);
    send(PointerAction.Down, event);
  };
  const move = (event: PointerEvent): void => {
    // A second button pressed or released during a drag arrives as a move.
    const bit = event.isTrusted ? BUTTONS.get(event.button)?.bit : undefined;
    if (bit) return send(event.buttons & bit ? PointerAction.Down : PointerAction.Up, event);
    const path = event.getCoalescedEvents?.() ?? [];
    for (const point of path.length > 0 ? path : [event]) send(PointerAction.Move, point);
  };
  const up = (event: PointerEvent): void => {
    // The browser cancels a finger that scrolls, so this one has tapped.
    if (passing.delete(event.pointerId)) {
      panels.returnToWorld();
      send(PointerAction.Down, event);
    }
    send(PointerAction.Up, event);
  };
  const cancel = (event: PointerEvent): void => {
    if (!passing.delete(event.pointerId)) send(PointerAction.Cancel, event);
  };
  const refuse = (event: Event): void => {
    if (passing.size === 0) event.preventDefault();
  };

  stage.addEventListener('pointerdown', down, { signal });
  stage.addEventListener('pointermove', move, { signal });
  stage.addEventListener('pointerup', up, { signal });
  stage.addEventListener('pointercancel', cancel, { signal });
  stage.addEventListener('pointerleave', (event) => send(PointerAction.Leave, event), { signal });
  // These would scroll on a middle drag, paste on a middle click, and open a menu. A quick stroke
  // of a finger would count as a fling, and the next tap on a button would only stop that.
  for (const type of ['mousedown', 'auxclick', 'contextmenu', 'touchstart']) {
    stage.addEventListener(type, refuse, { signal, passive: false });
  }
}

export function forwardWheel(
  { model, viewport, hasFocus }: Omit<Targets, 'panels'>,
  stage: HTMLElement,
  signal: AbortSignal,
): void {
  const wheel = (event: WheelEvent): void => {
    if (!hasFocus()) return;
    event.preventDefault();
    const { deltaY, deltaMode, ctrlKey } = event;
    const pinch = ctrlKey && deltaMode === 0 && Math.abs(deltaY) < PINCH_NOTCH;
    const notch = pinch ? PINCH_NOTCH : (NOTCH[deltaMode] ?? 1);
    const { x, y } = viewport.toView(event);
    model.send('wheel', x, y, -deltaY / notch, modifiers(event));
  };
  stage.addEventListener('wheel', wheel, { signal, passive: false });
}

/** Whether the control that has the focus uses this key itself. */
function belongsToControl(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  if (event.key === 'Tab' || event.isComposing) return true;
  if (!(target instanceof Element) || target.matches('.stage, body')) return false;
  const saves = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 's';
  if (target.matches('[contenteditable], input:not([type=range])')) return !saves;
  if (target.matches('input') && event.key === ' ') return false;
  return /^(Enter| |Arrow.*|Home|End|Page.*)$/.test(event.key);
}

const textOf = ({ key }: KeyboardEvent): string => ([...key].length === 1 ? key : '');

export function forwardKeys(
  { model, panels }: Pick<Targets, 'model' | 'panels'>,
  source: EventTarget,
  signal: AbortSignal,
): void {
  const down = (event: Event): void => {
    if (!(event instanceof KeyboardEvent)) return;
    const text = textOf(event);
    if (!model.readout.rebinding) {
      if (event.defaultPrevented) return;
      if (event.key === 'Escape' && panels.current) return panels.close();
      if (belongsToControl(event)) return;
      // The letter then lands in the field.
      if (text.trim() && modifiers(event) <= SHIFT) panels.focusSearch();
    }
    const details = [modifiers(event), event.repeat, panels.hasKeys];
    const press = (): unknown => model.send('key', event.code, text, ...details);
    const { editor } = model;
    const misses = editor.annexMisses;
    if (press()) event.preventDefault();
    // Its command lies in the annex, which is still on its way. The game reports a failure.
    if (editor.annexMisses > misses) editor.complete().then(press, () => undefined);
  };
  const up = (event: Event): void => {
    if (event instanceof KeyboardEvent) model.send('keyUp', event.code, textOf(event));
  };
  source.addEventListener('keydown', down, { signal });
  window.addEventListener('keyup', up, { signal });
  window.addEventListener('blur', () => model.send('loseFocus'), { signal });
}
