import { type Card, Seat } from "@proto/game_pb";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { cardMarkup, cardPicture, picture } from "../../media/pictures";
import { type PlayerSeat, seats } from "../../session/match";
import { useUniqueId } from "../../ui/unique_id";
import { cardWords } from "../../words/game";
import type { TableProps } from "../table_props";
import { FishingLine } from "./fishing_line";
import { type Box, cardAspect, fillBasket, fitCards, rodTip, spreads } from "./layout";
import type { Sprite } from "./timeline";

/** By the `data-area` of the elements that the style sheet has laid out. */
type Areas = Partial<Record<string, Box>>;

function useAreas(scene: RefObject<HTMLElement>, table: unknown): Areas {
  const [areas, setAreas] = useState<Areas>({});
  // biome-ignore lint/correctness/useExhaustiveDependencies: another match has other areas.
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
  }, [scene, table]);
  return areas;
}

interface Placed {
  sprite: Sprite;
  box: Box;
  /** Later cards lie over earlier ones. */
  layer: number;
  place: "row" | "hand" | "front" | "basket" | "line";
}

function placeIn(place: Placed["place"], sprites: Sprite[], boxes: Box[]): Placed[] {
  return sprites.flatMap((sprite, layer) => {
    const box = boxes[layer];
    return box ? [{ sprite, box, layer, place }] : [];
  });
}

function placeHand(hand: Sprite[], area: Box | undefined, fronts: Box[]): Placed[] {
  const [front] = fronts;
  if (!area) return [];
  if (!front) return placeIn("hand", hand, fitCards(area, hand.length, area.width, spreads.backs));
  const rest = hand.slice(fronts.length);
  return [
    ...placeIn(
      "front",
      hand,
      fronts.flatMap((box) => fitCards(box, 1, box.width, spreads.row)),
    ),
    ...placeIn("hand", rest, fitCards(area, rest.length, 0.7 * front.width, spreads.faces)),
  ];
}

/** A catch that hangs from an avatar's rod. */
function placeOnLine(caught: Sprite[], avatar: Box | undefined): Placed[] {
  if (!avatar) return [];
  const { x, y } = rodTip(avatar);
  const width = 0.7 * avatar.width;
  const hanging = {
    x: x - width / 2,
    y: y + 0.3 * width,
    width: 2.5 * width,
    height: width * cardAspect,
  };
  return placeIn("line", caught, fitCards(hanging, caught.length, width, spreads.backs));
}

function boxStyle({ x, y, width, height }: Box) {
  return { left: x, top: y, width, height };
}

/** How a card is lit, if it is. */
function lookOf({ sprite, layer, place }: Placed, { match, table }: TableProps): string {
  const { timeline } = table;
  const lit = (order: number, count: number) =>
    order === 0 || order === count - 1 ? "match" : "caught";
  const order = timeline.moving.findIndex(({ id }) => id === sprite.id);
  if (timeline.stage === "hook" && order >= 0) return lit(order, timeline.moving.length);
  if (timeline.stage === "find" || timeline.stage === "cast") {
    if (sprite === table.wrongGuess) return "wrong";
    return order === timeline.moving.length - 1 ? "match" : "";
  }
  if (!timeline.isAtRest || !match.isOurTurn) return "";
  if (place === "front") return layer === table.chosen ? "offered chosen" : "offered";
  const caught = table.chosen === undefined ? 0 : table.catchOf(table.chosen, match);
  const first = timeline.row.length + 1 - caught;
  return place === "row" && layer >= first ? lit(layer - first, caught) : "";
}

function transformOf({ x, y, width }: Box, fullWidth: number): string {
  return `translate(${x}px,${y}px) scale(${width / fullWidth})`;
}

/** A browser makes a document for each SVG image, so a hand appears far sooner as inline SVG. */
function Face({ card }: { card: Card }) {
  const id = useUniqueId();
  const markup = useMemo(() => ({ __html: cardMarkup(card, id) }), [card, id]);
  // biome-ignore lint/security/noDangerouslySetInnerHtml: it is the page's own art.
  return <div dangerouslySetInnerHTML={markup} />;
}

/** Every card, over the scene. Each keeps its element as it moves, so CSS does the animation. */
export function Cards(props: TableProps & { scene: RefObject<HTMLElement> }) {
  const { app, scene, match, table } = props;
  const { timeline } = table;
  const areas = useAreas(scene, table);
  const { row } = areas;
  if (!row) return null;
  const widest = Math.min(
    row.height / cardAspect,
    Math.max(row.width / 7, Math.min(row.width / 3.4, 170)),
  );
  const fronts = [0, 1, 2, 3, 4].flatMap((place) => areas[`front ${place}`] ?? []);
  const cardsOf = (seat: PlayerSeat) => {
    const basket = areas[`basket ${seat}`];
    const caught = timeline.baskets[seat];
    return [
      ...placeHand(timeline.hands[seat], areas[`hand ${seat}`], seat === match.seat ? fronts : []),
      ...placeIn("basket", caught, basket ? fillBasket(basket, caught.length) : []),
    ];
  };
  const inRow = placeIn(
    "row",
    timeline.row,
    fitCards(row, timeline.row.length, widest, spreads.row),
  );
  const onLine = placeOnLine(
    timeline.stage === "reel" ? timeline.moving : [],
    areas[`avatar ${timeline.move?.seat}`],
  );
  const placed = [...seats.flatMap(cardsOf), ...inRow, ...onLine];
  const [deck = row] = fitCards(row, 1, widest, spreads.row);
  // Cards only ever shrink from this size, so that they stay sharp.
  const fullWidth = Math.max(widest, fronts[0]?.width ?? 0);
  const hidesHand = app.settings.handFaceDown && !table.showsResult;

  const draw = (card: Placed) => {
    const { sprite, box, layer, place } = card;
    const order = timeline.moving.findIndex(({ id }) => id === sprite.id);
    const flies = order >= 0 && ["fly", "reel", "unload"].includes(timeline.stage);
    const isHidden = hidesHand && (place === "hand" || (place === "front" && !match.hasChoices));
    const face = isHidden ? undefined : sprite.face;
    const share = timeline.stage === "deal" ? layer / timeline.hands[Seat.FIRST].length : 0;
    return (
      <div
        key={sprite.id}
        class={`card ${lookOf(card, props)} ${app.tutorial.marks(sprite.id) ? "marked" : ""}`}
        data-place={place}
        data-rank={face?.rank}
        style={{
          transform: transformOf(box, fullWidth),
          zIndex: flies ? 300 + order : layer,
          "--delay": flies ? order / timeline.moving.length : Math.min(share, 1),
        }}
      >
        {face ? <Face card={face} /> : <img src={cardPicture()} alt="" draggable={false} />}
      </div>
    );
  };
  const lineAndBasketOf = (seat: PlayerSeat) => {
    const [avatar, basket] = [areas[`avatar ${seat}`], areas[`basket ${seat}`]];
    const isCasting =
      timeline.move?.seat === seat && timeline.isCatching && timeline.stage !== "unload";
    const match = isCasting
      ? inRow.find(({ sprite }) => sprite.id === timeline.moving[0]?.id)
      : undefined;
    return (
      <>
        {avatar && <FishingLine avatar={avatar} card={match?.box} isOut={isCasting} />}
        {basket && (
          <div class="basket" style={boxStyle(basket)}>
            <img src={picture("basket")} alt="" />
            <b>{timeline.baskets[seat].length}</b>
          </div>
        )}
      </>
    );
  };
  return (
    <>
      <div
        class={`cards ${timeline.stage}`}
        aria-hidden="true"
        style={{
          "--width": `${fullWidth}px`,
          "--length": `${timeline.stage === "find" ? 0 : timeline.stageLength}ms`,
          "--deck": transformOf(deck, fullWidth),
        }}
      >
        {placed.sort((one, another) => one.sprite.id - another.sprite.id).map(draw)}
        {lineAndBasketOf(Seat.FIRST)}
        {lineAndBasketOf(Seat.SECOND)}
      </div>
      {timeline.stage === "find" &&
        inRow.map(({ sprite, box }) => (
          <button
            key={sprite.id}
            type="button"
            class="guess"
            style={boxStyle(box)}
            aria-label={sprite.face && cardWords(sprite.face)}
            onClick={() => table.guess(sprite)}
          />
        ))}
    </>
  );
}
