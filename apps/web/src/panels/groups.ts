import type { Item } from '../engine/types';

/** Items under their headings, in the order in which those first appear. */
export function groups(items: Item[]): [string, Item[]][] {
  const found = new Map<string, Item[]>();
  for (const item of items) {
    const members = found.get(item.group) ?? [];
    found.set(item.group, members);
    members.push(item);
  }
  return [...found.values()].map((members) => [members[0]?.heading ?? '', members]);
}
