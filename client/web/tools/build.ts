// Builds the page. CMake runs it in client/web, with the file that export/main.cpp wrote, protoc
// and the folder to fill.

import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { generateSources } from "./generate";

const [exported, protoc, page] = process.argv.slice(2);
if (!exported || !protoc || !page) throw new Error("Usage: build.mjs EXPORTED PROTOC FOLDER");

generateSources(exported, protoc);
const { outputFiles } = buildSync({
  entryPoints: { page: "src/main.tsx", ticker: "src/session/ticker.ts", style: "src/style.css" },
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["safari15.4", "chrome92", "firefox98"],
  outdir: page,
  write: false,
  logLevel: "warning",
});
const files: [string, Uint8Array][] = [
  ...outputFiles.map((file): [string, Uint8Array] => [basename(file.path), file.contents]),
  ["icon.svg", readFileSync("generated/icon.svg")],
  // Last, since CMake takes it as the sign that the page is whole.
  ["index.html", readFileSync("src/index.html")],
];

mkdirSync(page, { recursive: true });
for (const old of readdirSync(page)) rmSync(join(page, old));
for (const [name, bytes] of files) {
  writeFileSync(join(page, `${name}.gz`), gzipSync(bytes, { level: 9 }));
  writeFileSync(join(page, name), bytes);
}
