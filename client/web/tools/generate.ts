// Fills generated/ with what the page takes from the schemas and from the window.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import PO from "pofile";
import { pack, shrinkAll } from "./pictures";
import { generateSchemas } from "./schemas";

interface Exported {
  pictures: Record<string, string>;
  colours: Record<string, number[]>;
  sounds: unknown;
  rules: unknown;
  games: unknown;
  limits: unknown;
}

function write(name: string, text: string): void {
  writeFileSync(`generated/${name}`, text);
}

/** The entries of the window's catalogue whose English stands in `source`. */
function chineseFor(source: string): Record<string, string | undefined> {
  const { items } = PO.parse(readFileSync("../gui/po/zh_CN.po", "utf8"));
  const used = items.filter(({ msgid }) =>
    [`"${msgid}"`, `'${msgid}'`].some((literal) => source.includes(literal)),
  );
  return Object.fromEntries(used.map((item) => [item.msgid, item.msgstr[0]]));
}

/** Writes the Chinese that these source files need, and returns the path of that file. */
export function writeCatalogue(name: string, files: string[]): string {
  const source = files.map((file) => readFileSync(file, "utf8")).join("");
  write(name, JSON.stringify(chineseFor(source)));
  return `./generated/${name}`;
}

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.name.endsWith(".test.ts"))
    .flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      return entry.isDirectory() ? filesUnder(path) : path;
    });
}

export function generateSources(exportedFile: string, protoc: string): void {
  generateSchemas(protoc);
  const exported: Exported = JSON.parse(readFileSync(exportedFile, "utf8"));
  const { icon, ...pictures } = shrinkAll(exported.pictures);
  const rules = JSON.stringify(exported.rules);
  const games = JSON.stringify(exported.games);
  const colours = Object.entries(exported.colours).map(([name, rgb]) => `--${name}:rgb(${rgb});`);
  const threeDecimals = (_key: string, value: unknown) =>
    typeof value === "number" ? Number(value.toFixed(3)) : value;

  write("icon.svg", icon ?? "");
  write("pictures.json", JSON.stringify(pack(pictures)));
  write("colours.css", `:root{${colours.join("")}}`);
  write("sounds.json", JSON.stringify(exported.sounds, threeDecimals));
  write("rules.ts", `export default ${rules} as const;`);
  write("games.ts", `export default ${games} as const;`);
  write("limits.json", JSON.stringify(exported.limits));
  writeCatalogue("chinese.json", [
    ...filesUnder("src"),
    "generated/rules.ts",
    "generated/games.ts",
  ]);
}
