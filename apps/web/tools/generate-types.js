// Reads the editor's headers with Clang, and writes both sides of what crosses to the page:
// types.ts, and describe.cpp with a JSON writer for each struct. Neither can then fall behind.
//
// usage: generate-types.js OUTPUT_FOLDER COMPILER [ARGUMENT...]

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { argv } from 'node:process';

/** Each brings along the structs and enums that its members are made of. */
const TYPES = ['Frame', 'Readout', 'Item', 'Request', 'PanelInfo', 'List', 'PointerAction']
  .concat('PointerKind', 'Button', 'Form', 'FormId', 'Token', 'Advice')
  .map((name) => `editor::${name}`)
  .concat('importers::Kind');
const CONSTANTS = [
  'editor::kMaxVolume',
  'editor::kMaxPictureSize',
  'editor::kRecordingDelay',
  'importers::kSandspielSize',
];

/** Types with a form of their own: what the page calls it, and the C++ that writes it. */
const plain = (ts) => ({ ts, write: (value) => `json(${value})` });
const rectangle = { ts: 'Box', write: (value) => `rectangle(${value})` };
const LEAVES = {
  bool: plain('boolean'),
  'std::string': plain('string'),
  'const char *': {
    ts: 'string | null',
    write: (value) => `${value} != nullptr ? json(std::string_view(${value})) : Json{}`,
  },
  Message: { ts: 'string', write: (value) => `json(tr(${value}))` },
  'editor::Binary': {
    ts: 'Bytes',
    write: (value) => `json_bytes(${value}.data(), ${value}.size())`,
  },
  Color: plain('string'),
  Size: plain('Size'),
  Point: plain('{ x: number; y: number }'),
  Image: plain('ImageData | null'),
  Rect: rectangle,
  'editor::Box': rectangle,
};
const NUMBER = /^(int|float|double|std::(size|u?int\d+)_t)$/;

const [folder, compiler, ...options] = argv.slice(2);

/** Every declaration in namespace scree, by its name from there. */
const declarations = new Map();
function declare(node, scope) {
  if (!node.name || node.isImplicit || !node.inner) return;
  const name = [...scope, node.name];
  declarations.set(name.join('::'), node);
  if (/^(Namespace|CXXRecord)Decl$/.test(node.kind)) {
    for (const child of node.inner) declare(child, name);
  }
}
const flags = ['-fsyntax-only', '-Xclang', '-ast-dump=json', '-Xclang', '-ast-dump-filter=scree::'];
const dump = execFileSync(compiler, [...options, ...flags], {
  encoding: 'utf8',
  maxBuffer: 2 ** 28,
});
// It holds one object after another.
for (const node of JSON.parse(`[${dump.replaceAll(/^}\s*^{/gm, '},{')}]`)) declare(node, []);

const childrenOf = (node, kind) => node.inner.filter((child) => child.kind === kind);
const within = (node) => [node, ...(node.inner ?? []).flatMap(within)];
const first = (node, kind) => within(node).find((each) => each.kind === kind);

const camelCase = (name) => name.replaceAll(/_(.)/g, (_, letter) => letter.toUpperCase());
const upperCase = (name) => name.replaceAll(/(?<=.)[A-Z]/g, '_$&').toUpperCase();

function declarationOf(name) {
  if (!declarations.has(name)) throw new Error(`scree::${name} is not in binding/shared_types.h`);
  return declarations.get(name);
}

const typeScript = [];
const writers = [];
const made = new Map(Object.entries(LEAVES));

function makeEnum(ts, node) {
  const values = childrenOf(node, 'EnumConstantDecl').map((constant) => {
    const stated = first(constant, 'ConstantExpr');
    return `  ${constant.name.slice(1)}${stated ? ` = ${stated.value}` : ''},\n`;
  });
  typeScript.push(`export enum ${ts} {\n${values.join('')}}`);
  return { ts, write: (value) => `json(static_cast<int>(${value}))` };
}

function makeStruct(ts, node, name) {
  let [members, additions] = ['', ''];
  for (const field of childrenOf(node, 'FieldDecl')) {
    const type = typeOf(field.type.qualType, name.split('::'));
    members += `  ${camelCase(field.name)}: ${type.ts};\n`;
    additions += `\n      .add("${camelCase(field.name)}", ${type.write(`value.${field.name}`)})`;
  }
  typeScript.push(`export interface ${ts} {\n${members}}`);
  writers.push(
    `Json json(const ${name}& value) {\n  return JsonGroup::object()${additions}\n      .done();\n}`,
  );
  return plain(ts);
}

/** `spelling` is as it was written inside `scope`. */
function typeOf(spelling, scope) {
  if (NUMBER.test(spelling)) return plain('number');
  const [, container, held] = /^std::(optional|vector)<(.*)>$/.exec(spelling) ?? [];
  if (container) {
    const { ts, write } = typeOf(held, scope);
    if (container === 'optional') {
      return {
        ts: `${ts} | null`,
        write: (value) => `${value} ? ${write(`(*${value})`)} : Json{}`,
      };
    }
    const writeOne = `[](const auto& one) { return ${write('one')}; }`;
    return { ts: `(${ts})[]`, write: (value) => `each(${value}, ${writeOne})` };
  }
  for (let depth = scope.length; depth >= 0; --depth) {
    const name = [...scope.slice(0, depth), spelling.replace(/^scree::/, '')].join('::');
    if (made.has(name)) return made.get(name);
    const node = declarations.get(name);
    const make = { EnumDecl: makeEnum, CXXRecordDecl: makeStruct }[node?.kind];
    if (!make) continue;
    const ts = name.replaceAll(/^(editor|importers)::|::/g, '');
    return made.set(name, make(ts, node, name)).get(name);
  }
  throw new Error(`${scope.join('::')} uses ${spelling}, which needs an entry in LEAVES`);
}

function makeConstant(name) {
  const node = declarationOf(name);
  const [value] = node.inner;
  const parts = value.kind === 'InitListExpr' ? value.inner : [value];
  if (parts.some((part) => part.kind !== 'IntegerLiteral')) {
    throw new Error(`${name} must be written as plain numbers`);
  }
  const numbers = parts.map((part) => part.value).join(', ');
  const definition = parts.length > 1 ? `: Size = [${numbers}]` : ` = ${numbers}`;
  typeScript.push(`export const ${upperCase(node.name.slice(1))}${definition};`);
}

for (const name of TYPES) typeOf(name, []);
CONSTANTS.forEach(makeConstant);
const rows = first(declarationOf('editor::kPanels'), 'InitListExpr').inner;
const ids = rows.map((row) => first(row, 'StringLiteral').value);

const NOTICE = '// Generated by apps/web/tools/generate-types.js. The C++ headers document it all.';
writeFileSync(
  `${folder}/types.ts`,
  `${NOTICE}

export type Bytes = Uint8Array<ArrayBuffer>;
export type Size = [width: number, height: number];
export type Box = [x: number, y: number, width: number, height: number];

${typeScript.join('\n\n')}

export const PANEL_IDS = [${ids.join(', ')}] as const;
export type PanelId = (typeof PANEL_IDS)[number];
`,
);
writeFileSync(
  `${folder}/describe.cpp`,
  `${NOTICE}

#include "describe.h"

namespace scree::web {

${writers.join('\n\n')}

}  // namespace scree::web
`,
);
