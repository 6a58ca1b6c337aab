// tests/end_to_end/test_page_layout.py runs this in place of the page's own script.

import pictures from "@generated/pictures.json";
import { type PictureName, picture, setBackgrounds } from "../../src/media/pictures";
import { keepTranslatedTextCurrent } from "../../src/ui/translation";
import { type Example, screens } from "./screens";
import { ResizeObserverOnDemand, Stage } from "./stage";
import { tables } from "./tables";

// A picture that is loaded already has its size as soon as it is drawn.
const images = Object.keys(pictures).map((name) =>
  Object.assign(new Image(), { src: picture(name as PictureName) }),
);

/** Draws one example after another, and gives the name of each. A table comes twice, for its chat. */
async function* drawExamples(language: string): AsyncGenerator<string> {
  await Promise.all(images.map((image) => image.decode()));
  const examples: Example[] = [...screens, ...tables];
  for (const example of examples) {
    const stage = new Stage(language, example.query ?? "name=Ann");
    await example.setUp(stage);
    await stage.draw(example.awaits);
    yield example.name;
    if (screens.includes(example)) continue;
    stage.app.chat.toggle();
    await stage.draw(".chat");
    yield `${example.name}, chatting`;
  }
}

setBackgrounds(document.documentElement);
keepTranslatedTextCurrent();
document.body.replaceChildren();
Object.assign(window, { drawExamples, ResizeObserver: ResizeObserverOnDemand });
