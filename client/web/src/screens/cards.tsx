import { Seat } from "@proto/game_pb";
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { cardPicture } from "../media/pictures";
import { type Match, type PlayerSeat, seats } from "../session/match";
import { type Box, cardAspect, fitCards, spreads } from "../table/layout";
import type { Sprite, Timeline } from "../table/timeline";

/** By the `data-area` of the elements that the style sheet has laid out. */
type Areas = Partial<Record<string, Box>>;

function useAreas(scene: RefObject<HTMLElement>, ourSeat: Seat): Areas {
  const [areas, setAreas] = useState<Areas>({});
  // biome-ignore lint/correctness/useExhaustiveDependencies: another seat has other areas.
  useLayoutEffect(() => {
    const root = scene.current;
    if (!root) return;
    const elements = [...root.querySelectorAll<HTMLElement>("[data-area]")];
    const measure = () => {
      const origin = root.getBoundingClientRect();
      const entries = elements.map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [element.dataset.area, { x: x - origin.x, y: y - origin.y, width, height }];
      });
      setAreas(Object.fromEntries(entries));
    };
    const observer = new ResizeObserver(measure);
    for (const element of [root, ...elements]) observer.observe(element);
    return () => observer.disconnect();
  }, [scene, ourSeat]);
  return areas;
}

interface Placed {
  sprite: Sprite;
  box: Box;
  /** Later cards lie over earlier ones. */
  layer: number;
  place: "row" | "hand" | "front";
}

function placeIn(place: Placed["place"], sprites: Sprite[], boxes: Box[]): Placed[] {
  return sprites.flatMap((sprite, layer) => {
    const box = boxes[layer];
    return box ? [{ sprite, box, layer, place }] : [];
  });
}

function placeHand(hand: Sprite[], area: Box | undefined, front: Box | undefined): Placed[] {
  if (!area) return [];
  if (!front) return placeIn("hand", hand, fitCards(area, hand.length, area.width, spreads.backs));
  const rest = hand.slice(1);
  return [
    ...placeIn("front", hand, fitCards(front, 1, front.width, spreads.row)),
    ...placeIn("hand", rest, fitCards(area, rest.length, 0.7 * front.width, spreads.faces)),
  ];
}

function transformOf({ x, y, width }: Box, fullWidth: number): string {
  return `translate(${x}px,${y}px) scale(${width / fullWidth})`;
}

/** Every card, over the scene. Each keeps its element as it moves, so CSS does the animation. */
export function Cards(props: { scene: RefObject<HTMLElement>; match: Match; shown: Timeline }) {
  const { scene, match, shown } = props;
  const areas = useAreas(scene, match.seat);
  const { row } = areas;
  if (!row) return null;
  const widest = Math.min(
    row.height / cardAspect,
    Math.max(row.width / 7, Math.min(row.width / 3.4, 170)),
  );
  const handOf = (seat: PlayerSeat) =>
    placeHand(shown.hands[seat], areas[`hand ${seat}`], areas[`front ${seat}`]);
  const placed = [
    ...seats.flatMap(handOf),
    ...placeIn("row", shown.row, fitCards(row, shown.row.length, widest, spreads.row)),
  ];
  const [deck = row] = fitCards(row, 1, widest, spreads.row);
  // Cards only ever shrink from this size, so that they stay sharp.
  const fullWidth = Math.max(widest, areas[`front ${match.seat}`]?.width ?? 0);
  const offersFront = shown.isAtRest && match.isOurTurn && shown.turn !== Seat.UNSPECIFIED;

  const draw = ({ sprite, box, layer, place }: Placed) => {
    const order = shown.moving.findIndex(({ id }) => id === sprite.id);
    const isMatch = order === 0 || order === shown.moving.length - 1;
    let look = place === "front" && offersFront ? "offered" : "";
    if (order >= 0 && shown.stage === "glow") look = isMatch ? "match" : "caught";
    const share = shown.stage === "deal" ? layer / shown.hands[Seat.FIRST].length : 0;
    const delay = shown.stage === "sweep" && order > 0 ? order / shown.moving.length : share;
    return (
      <div
        key={sprite.id}
        class={`card ${look}`}
        data-place={place}
        data-rank={sprite.face?.rank}
        style={{
          transform: transformOf(box, fullWidth),
          zIndex: order >= 0 && shown.stage !== "glow" ? 500 + order : layer,
          "--delay": Math.min(delay, 1),
        }}
      >
        <img src={cardPicture(sprite.face)} alt="" draggable={false} />
      </div>
    );
  };
  return (
    <div
      class={`cards ${shown.stage}`}
      aria-hidden="true"
      style={{
        "--width": `${fullWidth}px`,
        "--length": `${shown.stageLength}ms`,
        "--deck": transformOf(deck, fullWidth),
      }}
    >
      {placed.sort((one, another) => one.sprite.id - another.sprite.id).map(draw)}
    </div>
  );
}
