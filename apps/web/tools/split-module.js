// Rewrites a WebAssembly module so that xz makes it 6% smaller. Code repeats itself far more than
// the numbers of its locals, offsets and branches do, so those go in streams of their own.
// src/engine/join-module.ts undoes it. An instruction that is misread only compresses less well.
//
// usage: node split-module.js MODULE OUTPUT

import { Buffer } from 'node:buffer';
import { readFileSync, writeFileSync } from 'node:fs';
import { argv } from 'node:process';

const [CODE, LOCALS, OFFSETS, BRANCHES] = [1, 2, 3, 4];
const [HEADER_BYTES, CODE_SECTION] = [8, 10];

/** By opcode: the streams of the numbers that follow it, three bits each, the first lowest. */
const routes = new Uint8Array(256)
  .fill(BRANCHES, 0x0c, 0x0e)
  .fill(CODE, 0x10, 0x11)
  .fill(LOCALS, 0x20, 0x23)
  .fill(CODE | (OFFSETS << 3), 0x28, 0x3f)
  .fill(CODE, 0x41, 0x43)
  .fill(CODE, 0xfd, 0xfe);

const module = readFileSync(argv[2]);

function endOfCode() {
  let at = HEADER_BYTES;
  for (let section = 0; section !== CODE_SECTION;) {
    section = module[at++];
    let size = 0;
    for (let shift = 0; shift === 0 || module[at - 1] > 127; shift += 7) {
      size |= (module[at++] & 127) << shift;
    }
    at += size;
  }
  return at;
}

const streams = [[...routes], [], [], [], []];
let at = 0;
for (const end = endOfCode(); at < end;) {
  streams[CODE].push(module[at]);
  for (let route = routes[module[at++]]; route !== 0; route >>= 3) {
    do streams[route & 7].push(module[at]);
    while (module[at++] > 127);
  }
}

const sizes = Uint32Array.from(streams, (stream) => stream.length);
const parts = [new Uint8Array(sizes.buffer), ...streams.map((stream) => Buffer.from(stream))];
writeFileSync(argv[3], Buffer.concat([...parts, module.subarray(at)]));
