/** In CSS pixels, from the top left of the scene. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const cardAspect = 1.4;

interface Spread {
  /** The least and the most of a card's width that the next one leaves uncovered. */
  across: [number, number];
  /** The same for its height and the next line. */
  down: [number, number];
  isCentred: boolean;
}

/** The corner with the rank and the suit is 0.3 wide and 0.42 high. */
export const spreads = {
  row: { across: [0.45, 1.06], down: [0.7, 1.06], isCentred: true },
  faces: { across: [0.3, 0.5], down: [0.42, 0.6], isCentred: false },
  backs: { across: [0.015, 0.2], down: [1, 1], isCentred: false },
} satisfies Record<string, Spread>;

/** Places `count` cards in lines, as large as fits in `area` and no wider than `widest`. */
export function fitCards(area: Box, count: number, widest: number, spread: Spread): Box[] {
  const { across, down, isCentred } = spread;
  const widthWith = (lines: number) =>
    Math.min(
      widest,
      area.width / (1 + across[0] * (Math.ceil(count / lines) - 1)),
      area.height / cardAspect / (1 + down[0] * (lines - 1)),
    );
  let lines = 1;
  for (let more = 2; more <= count; more++) if (widthWith(more) > widthWith(lines)) lines = more;

  const perLine = Math.ceil(count / lines);
  const width = widthWith(lines);
  const height = width * cardAspect;
  const stepX = Math.min(across[1] * width, (area.width - width) / Math.max(perLine - 1, 1));
  const stepY = Math.min(down[1] * height, (area.height - height) / Math.max(lines - 1, 1));
  const left = area.x + (isCentred ? (area.width - width - stepX * (perLine - 1)) / 2 : 0);
  const top = area.y + (area.height - height - stepY * (lines - 1)) / 2;
  return Array.from({ length: count }, (_, index) => ({
    x: left + stepX * (index % perLine),
    y: top + stepY * Math.floor(index / perLine),
    width,
    height,
  }));
}

/** Cards that stick out of a basket, the higher the fuller it is. */
export function fillBasket(basket: Box, count: number): Box[] {
  const width = 0.36 * basket.width;
  return Array.from({ length: count }, (_, index) => ({
    x: basket.x + basket.width * (0.14 + 0.36 * ((index * 0.618) % 1)),
    y: basket.y + basket.height * (0.24 - 0.3 * Math.min(index / 26, 1)),
    width,
    height: width * cardAspect,
  }));
}

/** The end of the rod in an avatar's picture. */
export function rodTip(avatar: Box): { x: number; y: number } {
  return { x: avatar.x + 0.955 * avatar.width, y: avatar.y + 0.12 * avatar.height };
}
