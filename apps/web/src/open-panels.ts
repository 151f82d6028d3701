// Which panel is open, and where the focus goes when it closes.

import { type PanelId, Placement } from '@generated/types';
import { panelInfo } from './engine/catalogue';

export class OpenPanels {
  current: PanelId | null = null;
  /** The timeline is a strip over the dock, which can stay open beside any panel. */
  timeline = false;
  /** Counts the times that a panel was shown. */
  showings = 0;

  private focusedBefore: Element | null = null;
  private backInWorld = false;

  /** `onChange` is told of the panel that has just opened, if one has. */
  constructor(
    private readonly root: ShadowRoot,
    private readonly stage: HTMLElement,
    private readonly onChange: (opened?: PanelId) => void,
  ) {}

  /** Whether keys are for the open panel. A sidebar gives them up to a click on the world. */
  get hasKeys(): boolean {
    if (!this.current) return false;
    if (panelInfo(this.current).placement !== Placement.Sidebar) return true;
    return !this.backInWorld || Boolean(this.root.activeElement?.closest('.panel'));
  }

  /** Moves the focus to the open panel's search, if it has one. */
  focusSearch(): void {
    const field = this.root.querySelector<HTMLInputElement>('.panel [type=search]');
    field?.focus({ preventScroll: true });
    field?.select();
  }

  /** The stage has been given the focus. */
  enterWorld(): void {
    this.backInWorld = true;
  }

  /** Opens a panel, or closes it if it is open and toggles. */
  show(id: PanelId): void {
    if (id === this.current && panelInfo(id).toggles) return this.close();
    if (!this.current) this.focusedBefore = this.root.activeElement;
    this.current = id;
    ++this.showings;
    this.backInWorld = false;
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
    this.enterWorld();
  }

  private returnFocus(): void {
    const before = this.focusedBefore;
    if (before instanceof HTMLElement && before.isConnected) before.focus({ preventScroll: true });
    else this.focusStage();
  }
}
