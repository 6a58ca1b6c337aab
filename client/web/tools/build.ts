// Builds the page and the host's page. CMake runs it in client/web, with the file that
// export/main.cpp wrote, protoc and the folder to fill.

import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, type OutputFile, buildSync } from "esbuild";
import { generateSources, writeCatalogue } from "./generate";

const [exported, protoc, page] = process.argv.slice(2);
if (!exported || !protoc || !page) throw new Error("Usage: build.mjs EXPORTED PROTOC FOLDER");

const options = {
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["safari15.4", "chrome92", "firefox98"],
  outdir: page,
  write: false,
  logLevel: "warning",
} satisfies BuildOptions;

// Chromium then compiles the whole script on another thread, and not each function at its first call.
const banner = { js: "//# allFunctionsCalledOnLoad" };

/** A script gets only the Chinese of the files that it is made of, which a first build finds. */
function buildScript(name: string, entry: string): OutputFile[] {
  const entryPoints = { [name]: entry };
  const { inputs } = buildSync({ ...options, entryPoints, metafile: true }).metafile;
  const sources = Object.keys(inputs).filter((path) => /^(src\/|generated\/\w+\.ts$)/.test(path));
  const alias = { "@generated/chinese.json": writeCatalogue(`chinese.${name}.json`, sources) };
  return buildSync({ ...options, entryPoints, alias, banner }).outputFiles;
}

generateSources(exported, protoc);
const outputFiles = [
  ...buildScript("page", "src/main.tsx"),
  ...buildScript("host", "src/host/controls/main.tsx"),
  ...buildSync({
    ...options,
    entryPoints: {
      ticker: "src/session/ticker.ts",
      style: "src/style.css",
      host: "src/host/controls/host.css",
    },
  }).outputFiles,
];
const files: [string, Uint8Array][] = [
  ...outputFiles.map((file): [string, Uint8Array] => [basename(file.path), file.contents]),
  ["icon.svg", readFileSync("generated/icon.svg")],
  ["host.html", readFileSync("src/host/controls/host.html")],
  // Last, since CMake takes it as the sign that the page is whole.
  ["index.html", readFileSync("src/index.html")],
];

mkdirSync(page, { recursive: true });
for (const old of readdirSync(page)) rmSync(join(page, old));
for (const [name, bytes] of files) {
  // Less memory means shorter blocks, each with codes that suit its part of the script.
  writeFileSync(join(page, `${name}.gz`), gzipSync(bytes, { level: 9, memLevel: 5 }));
  writeFileSync(join(page, name), bytes);
}
