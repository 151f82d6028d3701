// Moves what the first screen has no use for out of a module, and into its annex: the functions that
// are exported as annex_* or write on an element's page, all that only they call, the texts
// and tables that only they use, the complaints about files, and the texts that binding/annexed.cpp
// lists. The annex is a module too, with that data in a section of its own.
//
// usage: node carve-annex.js MODULE FIRST ANNEX

/* global WebAssembly */

import { Buffer } from 'node:buffer';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { argv } from 'node:process';

const [HEADER_BYTES, DATA_SECTION] = [8, 11];
const ON_A_PAGE = /scree::detail::(Page&|PackFeatures)|PageWriter::/;
/** Only a file, which waits for the annex, can hold such a value. */
const RARE_TOML = /parser::parse_(date|time|inf_or_nan|hex_float|integer<(2|8|16)u)/;
const TEXT = /(?<=\0)[\n -~\x80-\xff]{4,}(?=\0)/g;
const SENTENCE = /^(?=.* [a-z]).{12}/;
/** It starts in lower case and quotes something. Unless it is of memory, only a file draws one. */
const COMPLAINT = /^(?=.{24})(?!.*memory)[a-z{"].*["'{]/;

const [whole, first, annex] = argv.slice(2);
const run = (tool, ...words) =>
  execFileSync(tool, ['--all-features', ...words], { encoding: 'utf8', maxBuffer: 1 << 28 });
const named = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);

/** The bodies of the functions that stay and of those that go, by name. */
function sortFunctions() {
  const text = run('wasm-dis', whole);
  const bodies = new Map(
    text
      .split('\n (func $')
      .slice(1)
      .map((body) => [body.match(/^\S+/)[0], body]),
  );
  const entries = new Set(named(text, /\(export "annex_\w+" \(func \$([^\s)]+)/g));
  const pointedTo = named(text.match(/\n \(elem .*/)[0], /\$([^\s)]+)/g);
  for (const name of pointedTo) if (ON_A_PAGE.test(name)) entries.add(name);
  for (const name of bodies.keys()) if (RARE_TOML.test(name)) entries.add(name);
  const reached = new Set([...named(text, /\(export "\w+" \(func \$([^\s)]+)/g), ...pointedTo]);
  for (const name of reached) {
    if (entries.has(name)) continue;
    for (const callee of named(bodies.get(name) ?? '', /\(call \$([^\s)]+)/g)) reached.add(callee);
  }
  const stays = (name) => reached.has(name) && !entries.has(name);
  return [true, false].map((side) => new Map([...bodies].filter(([name]) => stays(name) === side)));
}

/** Each has an address in memory, and bytes that are a view of `module`. */
function dataSegments(module) {
  let at = HEADER_BYTES;
  const number = () => {
    let value = 0;
    for (let shift = 0; shift === 0 || module[at - 1] > 127; shift += 7) {
      value |= (module[at++] & 127) << shift;
    }
    return value;
  };
  while (module[at++] !== DATA_SECTION) {
    const size = number();
    at += size;
  }
  number();
  return Array.from({ length: number() }, () => {
    at += 2; // Its kind, and i32.const.
    const address = number();
    ++at;
    const size = number();
    return { address, bytes: module.subarray(at, (at += size)) };
  });
}

/** The start and the length of each, and the memory that they are in. */
function findData(module, segments, [kept, annexed]) {
  const anything = new Proxy({}, { get: () => new Proxy({}, { get: () => () => 0 }) });
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(module), anything);
  const end = segments.at(-1).address + segments.at(-1).bytes.length + 4;
  const memory = Buffer.from(exports.memory.buffer, 0, end);
  const listed = (list) => {
    const addresses = [];
    for (let at; (at = list(addresses.length)) !== 0;) addresses.push(at);
    return addresses;
  };
  const [first, last] = [exports.carveTables(false), exports.carveTables(true)];
  const spans = listed(exports.carveFile).map((at) => [at, memory.indexOf(0, at) - at]);
  spans.push([first, last - first]);

  const words = [...new Uint32Array(memory.buffer, 0, end >> 2)];
  const inTables = words.splice(first >> 2, (last - first) >> 2);
  const numbersIn = (bodies) =>
    named([...bodies.values()].join(), /(?:i32\.const |offset=)(\d+)/g).map(Number);
  const wanted = new Set([...numbersIn(annexed), ...inTables]);
  const needed = new Set([...numbersIn(kept), ...words]);
  const meanings = new Set(listed(exports.carveMeaning));
  for (const { index, 0: text } of memory.toString('latin1').matchAll(TEXT)) {
    const isWords = /[A-Za-z]{3}/.test(text);
    const isComplaint = SENTENCE.test(text) && COMPLAINT.test(text) && !text.includes('\n');
    if (
      !meanings.has(index) &&
      !isComplaint &&
      !(isWords && wanted.has(index) && !needed.has(index))
    )
      continue;
    // The linker has a text share its end with any other that is just that.
    const shared = Array.from(text).findIndex((_, i) => i > 0 && needed.has(index + i));
    spans.push([index, shared < 0 ? text.length : shared]);
  }
  return { spans, memory };
}

/** Blanks it in the module, and returns it with its address and its length before it. */
function takeSpan(segments, memory, [at, length]) {
  for (const { address, bytes } of segments) {
    bytes.subarray(Math.max(0, at - address), Math.max(0, at + length - address)).fill(0);
  }
  const heading = new Uint8Array(Uint32Array.of(at, length).buffer);
  return Buffer.concat([heading, memory.subarray(at, at + length)]);
}

function customSection(name, bytes) {
  const size = 1 + name.length + bytes.length;
  const padded = [0, 7, 14].map((shift) => ((size >> shift) & 127) | 128);
  return Buffer.concat([
    Buffer.of(0, ...padded, size >> 21, name.length),
    Buffer.from(name),
    bytes,
  ]);
}

const functions = sortFunctions();
// The names are too many for a command line.
writeFileSync(annex, [...functions[1].keys()].join('\n'));
run('wasm-split', whole, `--split-funcs=@${annex}`, '-o1', first, '-o2', annex);
const module = readFileSync(first);
const segments = dataSegments(module);
const { spans, memory } = findData(module, segments, functions);
const texts = spans.map((span) => takeSpan(segments, memory, span));
writeFileSync(first, module);
writeFileSync(
  annex,
  Buffer.concat([readFileSync(annex), customSection('texts', Buffer.concat(texts))]),
);
