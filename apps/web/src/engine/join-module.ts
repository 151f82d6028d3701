// Undoes tools/split-module.js, whose output is the sizes of five streams, the streams, and the
// rest of the module as it was. The first stream says from which others each opcode's numbers come.

const STREAMS = 5;

export function joinModule(split: ArrayBuffer): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(split);
  const starts = new Uint32Array(STREAMS + 1).fill(STREAMS * 4);
  new Uint32Array(split, 0, STREAMS).forEach((size, i) => {
    starts[i + 1] = (starts[i] as number) + size;
  });
  const [routes = 0, code = 0, endOfCode = 0] = starts;
  const module = new Uint8Array(bytes.length - code);
  let at = 0;
  const copyFrom = (stream: number): number =>
    (module[at++] = bytes[(starts[stream] as number)++] ?? 0);

  while ((starts[1] as number) < endOfCode) {
    for (let route = bytes[routes + copyFrom(1)] ?? 0; route !== 0; route >>= 3) {
      while (copyFrom(route & 7) > 127);
    }
  }
  module.set(bytes.subarray(starts[STREAMS]), at);
  return module;
}
