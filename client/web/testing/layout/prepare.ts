import { steps } from "@generated/pictures.json";
import { type PictureName, picture, setBackgrounds } from "../../src/media/pictures";
import { keepTranslatedTextCurrent } from "../../src/ui/translation";

// A picture that is loaded already has its size as soon as it is drawn.
const images = Object.keys(steps).map((name) =>
  Object.assign(new Image(), { src: picture(name as PictureName) }),
);

/** Does what a page's own script does first, and waits for all the pictures. */
export function preparePage(): Promise<unknown> {
  setBackgrounds(document.documentElement);
  keepTranslatedTextCurrent();
  document.body.replaceChildren();
  return Promise.all(images.map((image) => image.decode()));
}
