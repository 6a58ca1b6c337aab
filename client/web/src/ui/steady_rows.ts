import { never } from "../session/time";

const tapsIgnoredFor = 600;

export interface Row<Item> {
  key: string;
  item: Item;
  /** It is no longer in the list, and is shown only so that the others stay where they are. */
  isGone: boolean;
  /** When it took the place of another row. */
  movedAt: number;
}

/** While the list is held, each row keeps its place, and new ones go at the end. */
export function steadyRows<Item>(
  before: Row<Item>[],
  items: Map<string, Item>,
  isHeld: boolean,
  now: number,
): Row<Item>[] {
  const kept = new Map(isHeld ? before.map(({ key, item }) => [key, item]) : []);
  return [...new Map([...kept, ...items])].map(([key, item], place) => {
    const earlier = before[place];
    const movedAt = earlier && earlier.key !== key ? now : (earlier?.movedAt ?? -never);
    return { key, item, isGone: !items.has(key), movedAt };
  });
}

/** A tap on such a row was meant for the one that had its place before. */
export function hasJustMoved({ movedAt }: Row<unknown>, now: number): boolean {
  return now - movedAt < tapsIgnoredFor;
}
