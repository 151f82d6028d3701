// The editor's small pictures, on canvases.

import { List } from '@generated/types';
import type { Model } from '../model';

function show(canvas: HTMLCanvasElement, image: ImageData | null): void {
  if (!image) return;
  Object.assign(canvas, { width: image.width, height: image.height });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
}

/** Thumbnails are drawn one after another, with the page free to respond in between. */
let queue = Promise.resolve();

export function drawThumbnail(model: Model, list: List, id: string, canvas?: Element): void {
  if (!(canvas instanceof HTMLCanvasElement)) return;
  queue = queue.then(async () => {
    await new Promise((resolve) => setTimeout(resolve));
    if (canvas.isConnected) show(canvas, model.editor.thumbnail(list, id));
  });
}

/** Plays for as long as the canvas is on the page. */
export function playThumbnail(model: Model, list: List, canvas?: Element): void {
  if (!(canvas instanceof HTMLCanvasElement)) return;
  let shown = -1;
  const draw = (): void => {
    const id = model.list(List.InHand)[0]?.id;
    if (!canvas.isConnected || !id) return;
    requestAnimationFrame(draw);
    if (model.readout.reducedMotion && model.revision === shown) return;
    shown = model.revision;
    show(canvas, model.editor.thumbnail(list, id));
  };
  requestAnimationFrame(draw);
}
