// Screenshots and recordings. Loaded on demand.

import { tr } from '../engine/tr';
import { canvasOf } from './canvas';
import type { GifFrame } from './gif-worker';
import GifWorker from './gif-worker?worker&inline';

export async function encodePng(image: ImageData, scale: number): Promise<Blob> {
  const cells = canvasOf(image.width, image.height);
  cells.putImageData(image, 0, 0);
  const large = canvasOf(image.width * scale, image.height * scale);
  large.imageSmoothingEnabled = false;
  large.drawImage(cells.canvas, 0, 0, large.canvas.width, large.canvas.height);
  const png = await new Promise<Blob | null>((resolve) => large.canvas.toBlob(resolve));
  if (!png) throw new Error(tr('the picture is too large for this browser'));
  return png;
}

/** Encodes on another thread, so that the game keeps its pace while it is recorded. */
export class Recording {
  private readonly worker = new GifWorker();
  /** Null if the encoder failed. */
  private readonly gif = new Promise<Blob | null>((resolve) => {
    this.worker.onmessage = (event: MessageEvent<Blob>): void => resolve(event.data);
    this.worker.onerror = (): void => resolve(null);
  });

  add({ data, width, height }: ImageData, scale: number, delay: number): void {
    const frame: GifFrame = { pixels: data, width, height, scale, delay };
    this.worker.postMessage(frame, [data.buffer]);
  }

  async finish(): Promise<Blob> {
    this.worker.postMessage(null);
    const gif = await this.gif;
    this.worker.terminate();
    if (!gif) throw new Error(tr('the GIF encoder was not allowed to start, or ran out of memory'));
    return gif;
  }
}
