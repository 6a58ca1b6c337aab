// A browser that translates the page replaces its text nodes. Preact would go on writing to the
// old ones, so here every text is given to an element as its `textContent`, which replaces whatever
// the element holds by then.

import { type ComponentChildren, Fragment, type VNode, h, options } from "preact";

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
