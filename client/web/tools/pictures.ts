// Shrinks the SVG that cairo writes, in bytes and in the elements that a browser has to build.

import { type CustomPlugin, optimize } from "svgo";
import type { XastChild, XastElement, XastParent } from "svgo/lib/types";

function mapValues<From, To>(record: Record<string, From>, change: (value: From) => To) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

function isElement(node: XastChild | undefined, name: string): node is XastElement {
  return node?.type === "element" && node.name === name;
}

function isClipped(node: XastChild | undefined): node is XastElement {
  return isElement(node, "g") && "clip-path" in node.attributes;
}

/** Cairo clips each shape by itself: first to the shape's own bounds, and then to the real clip. */
const dropClipsToBounds: CustomPlugin = {
  name: "dropClipsToBounds",
  fn: () => {
    const rectangles = new Set<string>();
    return {
      element: {
        enter({ name, attributes, children: [child, ...more] }) {
          const outline = name === "clipPath" && isElement(child, "path") && child.attributes.d;
          if (outline && /^M\d+ \d+h\d+v\d+[Hh]-?\d+[Zz]$/.test(outline)) {
            rectangles.add(`url(#${attributes.id})`);
          }
          const wrapsAClip = isClipped(child) && more.length === 0;
          if (wrapsAClip && rectangles.has(attributes["clip-path"] ?? "")) {
            Reflect.deleteProperty(attributes, "clip-path");
          }
        },
      },
    };
  },
};

/** Equal definitions become one, with the same id in every picture, so that their markup recurs. */
function shareDefinitions(ids: Map<string, string>): CustomPlugin {
  const shareIn = (defs: XastElement, renamed: Map<string, string>) => {
    const shared = new Map<string, XastElement>();
    for (const child of defs.children) {
      if (child.type !== "element") continue;
      const { id: oldId, ...attributes } = child.attributes;
      const content = JSON.stringify([child.name, attributes, child.children]);
      const id = ids.get(content) ?? `d${ids.size}`;
      ids.set(content, id);
      renamed.set(`url(#${oldId})`, `url(#${id})`);
      child.attributes.id = id;
      shared.set(id, child);
    }
    defs.children = [...shared.values()];
  };
  return {
    name: "shareDefinitions",
    fn: () => {
      const renamed = new Map<string, string>();
      return {
        element: {
          enter(element) {
            if (element.name === "defs") shareIn(element, renamed);
            for (const [name, value] of Object.entries(element.attributes)) {
              element.attributes[name] = renamed.get(value) ?? value;
            }
          },
        },
      };
    },
  };
}

const joinClippedGroups: CustomPlugin = {
  name: "joinClippedGroups",
  fn: () => ({
    element: {
      enter(parent: XastParent) {
        const joined: XastChild[] = [];
        for (const child of parent.children) {
          const last = joined.at(-1);
          const isSame =
            isClipped(last) &&
            isClipped(child) &&
            JSON.stringify(last.attributes) === JSON.stringify(child.attributes);
          if (isSame) last.children.push(...child.children);
          else joined.push(child);
        }
        parent.children = joined;
      },
    },
  }),
};

/** The window's pen is always round, so the picture need say so only once. */
const hoistRoundPen: CustomPlugin = {
  name: "hoistRoundPen",
  fn: () => ({
    element: {
      enter({ name, attributes }) {
        for (const shape of ["stroke-linecap", "stroke-linejoin"]) {
          if (name === "svg") attributes[shape] = "round";
          else if (attributes[shape] === "round") Reflect.deleteProperty(attributes, shape);
        }
        Reflect.deleteProperty(attributes, "stroke-miterlimit");
      },
    },
  }),
};

function shrink(svg: string, ids: Map<string, string>): string {
  const plain = optimize(svg, {
    floatPrecision: 1,
    plugins: [
      // Some browsers hold a picture to the page's policy, which forbids style attributes.
      "convertStyleToAttrs",
      hoistRoundPen,
      {
        name: "preset-default",
        params: {
          overrides: {
            removeViewBox: false,
            // A shape that is drawn in many places then has one outline.
            convertPathData: { applyTransformsStroked: false },
            convertTransform: {
              matrixToTransform: false,
              floatPrecision: 2,
              transformPrecision: 3,
            },
            // Opacities such as 0.07 need more digits than coordinates do.
            cleanupNumericValues: { floatPrecision: 3 },
          },
        },
      },
    ],
  }).data;
  // Cairo ends a closed path with a move, which draws nothing.
  return optimize(plain.replaceAll('m0 0"', '"'), {
    plugins: [
      dropClipsToBounds,
      "cleanupIds",
      "removeUselessDefs",
      "collapseGroups",
      shareDefinitions(ids),
      joinClippedGroups,
      { name: "cleanupNumericValues", params: { floatPrecision: 3 } },
    ],
  }).data;
}

export function shrinkAll(pictures: Record<string, string>): Record<string, string> {
  const ids = new Map<string, string>();
  return mapValues(pictures, (svg) => shrink(svg, ids));
}

/**
 * The pictures are cut into outlines, the markup before them and the rest of their tags. Most pieces
 * recur, so each is kept once, in a list for its kind. A picture takes from the three lists in turn,
 * and is given as its steps through them, since small numbers compress best.
 */
export function pack(pictures: Record<string, string>) {
  const pieces: string[][] = [[], [], []];
  const placeOf = (piece: string, at: number) => {
    const list = pieces[at % 3] ?? [];
    return list.includes(piece) ? list.indexOf(piece) : list.push(piece) - 1;
  };
  const steps = mapValues(pictures, (svg) => {
    // Single quotes need no escape in a script, nor in a style's url("").
    const places = svg
      .replaceAll('"', "'")
      .split(/(?<= d=')([^']*)(.*?>)/)
      .map(placeOf);
    return places.map((place, at) => place - (places[at - 3] ?? 0));
  });
  return { pieces, steps };
}
