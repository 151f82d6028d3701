import { tr } from '../engine/tr';

/** A canvas off the page. It is kept in main memory, where its pixels are exact. */
export function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error(tr('the picture is too large for this browser'));
  return context;
}
