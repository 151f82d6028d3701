// Which panel is open, and where the focus goes when it closes.

import { type PanelId, Placement } from '@generated/types';
import { panelInfo } from './engine/catalogue';

export class OpenPanels {
  current: PanelId | null = null;
  /** The timeline is a strip over the dock, which can stay open beside any panel. */
  timeline = false;

  private focusedBefore: Element | null = null;

  /** `onChange` is told of the panel that has just opened, if one has. */
  constructor(
    private readonly root: ShadowRoot,
    private readonly stage: HTMLElement,
    private readonly onChange: (opened?: PanelId) => void,
  ) {}

  /** Opens a panel, or closes it if it is open and toggles. */
  show(id: PanelId): void {
    if (id === this.current && panelInfo(id).toggles) return this.close();
    if (!this.current) this.focusedBefore = this.root.activeElement;
    this.current = id;
    this.onChange(id);
  }

  close(): void {
    if (!this.current) return;
    this.current = null;
    if (this.root.activeElement?.closest('.panel')) this.returnFocus();
    this.onChange();
  }

  toggleTimeline(): void {
    this.timeline = !this.timeline;
    this.onChange();
  }

  focusStage(): void {
    // Focus that a script gives would otherwise be ringed as if it came from the Tab key.
    this.stage.classList.add('pointed');
    this.stage.focus({ preventScroll: true });
  }

  /** Gives the world the keys, and puts away whatever covers it. */
  returnToWorld(): void {
    if (this.current && panelInfo(this.current).placement !== Placement.Sidebar) this.close();
    this.focusStage();
  }

  private returnFocus(): void {
    const before = this.focusedBefore;
    if (before instanceof HTMLElement && before.isConnected) before.focus({ preventScroll: true });
    else this.focusStage();
  }
}
