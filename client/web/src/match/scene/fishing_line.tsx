import { useRef } from "preact/hooks";
import { picture } from "../../media/pictures";
import { type Box, rodTip } from "./layout";

/** From an avatar's rod to `card`. With no card it is wound in, and then hidden unless `isOut`. */
export function FishingLine({ avatar, card, isOut }: { avatar: Box; card?: Box; isOut: boolean }) {
  const tip = rodTip(avatar);
  const end = card ? { x: card.x + 0.25 * card.width, y: card.y + 0.05 * card.height } : tip;
  // The line is wound in along the way that it went out.
  const angle = useRef(0);
  if (card) angle.current = Math.atan2(end.y - tip.y, end.x - tip.x);
  const length = Math.hypot(end.x - tip.x, end.y - tip.y);
  return (
    <div class={isOut ? "line out" : "line"}>
      <div style={{ transform: `translate(${tip.x}px,${tip.y}px) rotate(${angle.current}rad)` }}>
        <i style={{ transform: `scaleX(${length / 100})` }} />
      </div>
      <img src={picture("hook")} alt="" style={{ transform: `translate(${end.x}px,${end.y}px)` }} />
    </div>
  );
}
