// The menu and the tools.

import { type Item, List, PANEL_IDS } from '@generated/types';
import { html, type TemplateResult } from 'lit';
import { panelInfo } from '../engine/catalogue';
import { tr } from '../engine/tr';
import type { Model } from '../model';
import { button, command, type Controls, type Part, toggle } from '../ui/controls';
import { nameField } from './name-field';

const TILES = ['show_new', 'show_gallery', 'show_recent', 'show_workshop'];

const lastRows = (): string[] =>
  PANEL_IDS.map(panelInfo)
    .flatMap(({ inMenu, command }) => (inMenu && command.id) || [])
    .reverse();

/** A button that closes its panel, so that the player sees what it did. */
const closing = (
  { model, panels }: Controls,
  item: Item | undefined,
  style: 'row' | 'tile',
): Part => button(model, item, { style, before: () => panels.close() });

export function menu(controls: Controls): TemplateResult {
  const { model } = controls;
  const { worldSize, unsaved, zoomPercent } = model.readout;
  const files = model
    .list(List.Commands)
    .filter((item) => item.group === 'world' && !TILES.includes(item.id) && item.enabled);
  const report = model.command('show_report');
  if (report?.enabled) files.push(report);
  const about = unsaved
    ? tr('{width} × {height} · not saved to a file', ...worldSize)
    : tr('{width} × {height}', ...worldSize);
  const fullScreen = document.fullscreenEnabled ? ['full_screen'] : [];
  const rows = (ids: string[]): Part[] =>
    ids.map((id) => closing(controls, model.command(id), 'row'));
  return html`${nameField(model, 'rename', about)}
    <div class="tiles">${TILES.map((id) => closing(controls, model.command(id), 'tile'))}</div>
    <div class="rows">${files.map((item) => closing(controls, item, 'row'))}</div>
    <div class="rows">
      ${rows([...model.list(List.Views).map(({ id }) => id), ...fullScreen, 'redo', ...lastRows()])}
    </div>
    <div class="actions" role="group" aria-label=${tr('Zoom')}>
      ${command(model, 'zoom_out')}<span>${tr('{zoom}%', zoomPercent)}</span>${command(model, 'zoom_in')}
      ${command(model, 'zoom_fit')}
    </div>`;
}

export function tools(controls: Controls): TemplateResult {
  const { model } = controls;
  return html`<div class="tiles">
      ${model.list(List.Tools).map((item) => closing(controls, item, 'tile'))}
    </div>
    ${model.list(List.BrushSwitches).map((item) => toggle(model, item))}`;
}

/** The commands of a group that are on or off. */
export function switches(model: Model, group: string): TemplateResult[] {
  const all = model.list(List.Commands);
  return all
    .filter((item) => item.group === group && item.checked !== null)
    .map((item) => toggle(model, item));
}
