// `node build.mjs ENGINE.wasm LICENCES OUTPUT.html` joins the page and all that it needs into one file.
// LICENCES is a folder with those of the libraries in the engine.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

const here = dirname(fileURLToPath(import.meta.url));
const [engine, licenceFolder, output] = process.argv.slice(2);
const readText = (...path) => readFileSync(join(...path), "utf8");

function bundle(entry, options = {}) {
  const { outputFiles } = buildSync({
    absWorkingDir: here,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: ["chrome111", "firefox121", "safari16.4"],
    loader: { ".woff2": "dataurl", ".svg": "dataurl" },
    legalComments: "none", // they stand whole among the licences
    logLevel: "error",
    ...options,
  });
  return outputFiles[0].text;
}

const dataAddress = (type, contents) => `data:${type};base64,${Buffer.from(contents).toString("base64")}`;

// The engine draws each toy and each starting point now, so that a visitor does not wait for that.
async function tilePictures() {
  const { runEngine } = await import(dataAddress("text/javascript", bundle("src/engine/run.ts", { format: "esm" })));
  const program = await WebAssembly.compile(readFileSync(engine));
  const ask = async (question) => (await runEngine({ program, question, files: [] })).answer;
  const { toys, starting_points } = await ask({ ask: "table" });
  const pictures = {};
  for (const { name, shape = name, values } of [...toys, ...starting_points]) {
    const { png } = await ask({ ask: "picture", shape, values: { ...values, seed: "7" } });
    pictures[name] = dataAddress("image/png", png);
  }
  return pictures;
}

function licences() {
  const texts = [["Mazesmith", readText(here, "../../LICENSE")]];
  for (const file of readdirSync(licenceFolder).sort()) {
    texts.push([basename(file, ".txt"), readText(licenceFolder, file)]);
  }
  for (const name of Object.keys(JSON.parse(readText(here, "package.json")).dependencies)) {
    const folder = join(here, "node_modules", name);
    const file = readdirSync(folder).findLast((candidate) => /^LICEN[CS]E/.test(candidate));
    texts.push([name, readText(folder, file)]);
  }
  return texts.map(([name, text]) => `======== ${name} ========\n\n${text}`).join("\n\n");
}

// src/packed.ts unpacks it.
function packed(name, contents) {
  const text = gzipSync(contents, { level: 9 }).toString("base64");
  return `<script type="application/gzip" id="packed-${name}">${text}</script>`;
}

const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const style = bundle("src/style/all.css");
const script = bundle("src/main.tsx", { define: { TILE_PICTURES: JSON.stringify(await tilePictures()) } });
const parts = {
  // The browser itself then refuses any request, and any script but this one.
  policy: [
    "default-src 'none'",
    `script-src ${hashOf(script)} 'wasm-unsafe-eval'`,
    `style-src ${hashOf(style)}`,
    "worker-src blob:",
    "img-src blob: data:",
    "font-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; "),
  icon: `data:image/svg+xml,${encodeURIComponent(readText(here, "src/icon.svg"))}`,
  style: `<style>${style}</style>`,
  script: `<script>${script}</script>`,
  packed: [
    packed("engine", readFileSync(engine)),
    packed("engine-worker", bundle("src/engine/worker.ts")),
    packed("physics-worker", bundle("src/play/worker.ts")),
    packed("licences", licences()),
  ].join("\n"),
};
writeFileSync(
  output,
  readText(here, "src/page.html").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]),
);
