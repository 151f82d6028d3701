// Shows the editor's frames: a canvas of one pixel a cell, which the compositor enlarges.

import { type Frame, type Overlay, OverlayShape } from '@generated/types';
import { render, svg, type SVGTemplateResult } from 'lit';

/** Of 0xAABBGGRR. */
const cssColor = (pixel: number): string =>
  `rgb(${pixel & 255} ${(pixel >> 8) & 255} ${(pixel >> 16) & 255} / ${(pixel >>> 24) / 255})`;

function outline({ shape, box: [x, y, width, height] }: Overlay): SVGTemplateResult {
  if (shape === OverlayShape.Line) return svg`<path d="M${x} ${y}l${width} ${height}"/>`;
  if (shape !== OverlayShape.Ellipse) return svg`<path d="M${x} ${y}h${width}v${height}H${x}z"/>`;
  return svg`<ellipse cx=${x + width / 2} cy=${y + height / 2} rx=${width / 2} ry=${height / 2}/>`;
}

function mark(overlay: Overlay): SVGTemplateResult {
  if (overlay.shape === OverlayShape.Area)
    return svg`<g fill=${cssColor(overlay.color)}>${outline(overlay)}</g>`;
  return svg`<g class="edge">${outline(overlay)}</g>
    <g stroke=${cssColor(overlay.color)}>${outline(overlay)}</g>`;
}

export class Picture {
  /** Whether the canvas has lost its pixels, and needs a whole frame. */
  blank = true;

  private readonly canvas = document.createElement('canvas');
  private readonly marks = document.createElementNS('http://www.w3.org/2000/svg', 'svg');

  constructor(stage: HTMLElement, wake: () => void) {
    stage.replaceChildren(this.canvas, this.marks);
    this.marks.setAttribute('aria-hidden', 'true');
    this.canvas.addEventListener('contextrestored', () => {
      this.blank = true;
      wake();
    });
  }

  /** `density` is the number of view pixels to a CSS pixel. */
  show({ image, dirty, placement, overlays, placards }: Frame, density: number): void {
    const { canvas } = this;
    if (image) this.upload(image, dirty);
    canvas.hidden = !image;
    const [x, y, width, height] = placement.map((length) => `${Math.round(length) / density}px`);
    Object.assign(canvas.style, { left: x, top: y, width, height });
    const labels = placards.map(
      ({ text, at }) => svg`<text x=${at.x / density} y=${at.y / density}>${text}</text>`,
    );
    const outlines = svg`<g transform="scale(${1 / density})">${overlays.map(mark)}</g>`;
    render([labels, outlines], this.marks);
  }

  private upload(image: ImageData, dirty: Frame['dirty']): void {
    const { canvas } = this;
    if (canvas.width !== image.width || canvas.height !== image.height) {
      canvas.width = image.width;
      canvas.height = image.height;
      this.blank = true;
    }
    const context = canvas.getContext('2d', { alpha: false });
    if (this.blank) context?.putImageData(image, 0, 0);
    else for (const area of dirty) context?.putImageData(image, 0, 0, ...area);
    this.blank = false;
  }
}
