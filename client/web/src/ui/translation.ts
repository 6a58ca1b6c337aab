// A browser that translates the page replaces its text nodes. Preact would go on writing to the
// old ones, so here every text is given to an element as its `textContent`, which replaces whatever
// the element holds by then.

import { type ComponentChildren, Fragment, type VNode, h, options } from "preact";
import type { Language } from "../words/translate";

function isText(child: ComponentChildren): child is string | number | bigint {
  return ["string", "number", "bigint"].includes(typeof child);
}

function withTextInSpans(children: ComponentChildren): ComponentChildren {
  if (Array.isArray(children)) return children.map(withTextInSpans);
  if (!isText(children)) return children;
  return children === "" ? null : h("span", null, children);
}

export function keepTranslatedTextCurrent(): void {
  options.vnode = ({ type, props }: VNode<{ textContent?: string }>) => {
    if (typeof type === "string" && isText(props.children)) {
      props.textContent = String(props.children);
      props.children = null;
    } else if (typeof type === "string" || type === Fragment) {
      props.children = withTextInSpans(props.children);
    }
  };
}

export function declareLanguage(language: Language): void {
  const tag = language === "zh" ? "zh-CN" : "en";
  // Chromium styles every element again when it is set, even to the value that it has.
  if (document.documentElement.lang !== tag) document.documentElement.lang = tag;
}
