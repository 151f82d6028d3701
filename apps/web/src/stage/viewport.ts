// The stage's size in view pixels, and the part of it that the controls leave free.

import type { Point } from '../api';

export class Viewport {
  /** View pixels to a CSS pixel. */
  density = devicePixelRatio;
  /** In CSS pixels, as last measured. */
  width = 0;

  constructor(
    private readonly root: ParentNode,
    private readonly stage: HTMLElement,
  ) {}

  /** The width and height, then the top, right and bottom insets. */
  measure(): [number, number, number, number, number] {
    this.density = devicePixelRatio;
    const pixels = (length: number): number => Math.round(length * this.density);
    const part = (selector: string): HTMLElement | null => this.root.querySelector(selector);
    const { clientWidth: width, clientHeight: height } = this.stage;
    this.width = width;
    const dock = part('.dock')?.offsetHeight ?? 0;
    const strips = part('.strips')?.offsetHeight ?? 0;
    const sidebar = part('.panel.sidebar');
    const below = sidebar !== null && sidebar.offsetWidth >= width;
    const right = sidebar && !below ? width - sidebar.offsetLeft : 0;
    const raised = below ? sidebar.offsetHeight : 0;
    const bottom = dock + strips + raised;
    // From below, the workshop leaves too little room to shrink the world into.
    const top = part('.lab') ? 0 : -raised;
    return [pixels(width), pixels(height), pixels(top), pixels(right), pixels(bottom)];
  }

  toView({ clientX, clientY }: MouseEvent): Point {
    const { left, top, scale } = this.placement();
    return { x: (clientX - left) * scale, y: (clientY - top) * scale };
  }

  toClient({ x, y }: Point): Point {
    const { left, top, scale } = this.placement();
    return { x: left + x / scale, y: top + y / scale };
  }

  /** A host page, such as a slide show, may have scaled the sandbox with a transform. */
  private placement(): { left: number; top: number; scale: number } {
    const { left, top, width } = this.stage.getBoundingClientRect();
    return { left, top, scale: this.density * (this.stage.clientWidth / width || 1) };
  }
}
