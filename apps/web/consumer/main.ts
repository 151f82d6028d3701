import { World } from 'scree';
import 'scree/sandbox';

async function main(): Promise<void> {
  const world = await World.load('welcome');
  world.step(300);
  const picture = new ImageData(world.render(), world.width);
  document.querySelector('canvas')?.getContext('2d')?.putImageData(picture, 0, 0);
  await document.querySelector('scree-sandbox')?.ready;
  document.querySelector('output')?.append(world.report().hash);
}

void main();
