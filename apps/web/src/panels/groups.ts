import type { Item } from '@generated/types';

export interface Group {
  heading: string;
  items: Item[];
}

/** Items by the id of their group, in the order in which those first appear. */
export function groups(items: Item[]): Group[] {
  const found = new Map<string, Group>();
  for (const item of items) {
    const group = found.get(item.group) ?? { heading: item.heading, items: [] };
    found.set(item.group, group);
    group.items.push(item);
  }
  return [...found.values()];
}
