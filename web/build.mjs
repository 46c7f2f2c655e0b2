// Puts the style, the engine and the program into one file.
import { build } from "esbuild";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const bundle = async (entry) => {
  const result = await build({ entryPoints: [entry], bundle: true, minify: true, write: false, target: "es2022" });
  return result.outputFiles[0].text;
};

const parts = {
  style: await bundle("web/style.css"),
  wasm: gzipSync(readFileSync("build/wasm/engine.wasm"), { level: 9 }).toString("base64"),
  engine: readFileSync("build/wasm/engine.js", "utf8"),
  program: await bundle("web/src/main.ts"),
};
const page = readFileSync("web/index.html", "utf8").replace(/\/\* (\w+) \*\//g, (_, name) => parts[name]);
mkdirSync("build/web", { recursive: true });
writeFileSync("build/web/index.html", page);
