// Builds each page's script, styles and licence notices into the Python package.
// Usage: node build.mjs [PAGE...]
import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const root = import.meta.dirname;
const built = join(root, "../src/pennyfalls/site/built");
const INTERPRETER = "@micropython/micropython-webassembly-pyscript";
const ourLicence = readFileSync(join(root, "../LICENSE"), "utf8");

// Packages under the MIT licence that ship without its text.
const COPYRIGHTS = {
  [INTERPRETER]: "Damien P. George, and the MicroPython and Emscripten contributors",
};

const pages = ["src", "src/games"]
  .flatMap((parent) => readdirSync(join(root, parent)).map((name) => join(root, parent, name)))
  .filter((folder) => existsSync(join(folder, "main.ts")));

/** Replaces one piece of a library's code, and fails if an upgrade has removed it. */
function patch(file, before, after) {
  return {
    name: `patch ${file}`,
    enforce: "pre",
    transform(code, id) {
      if (!id.endsWith(file)) return null;
      if (!code.includes(before)) throw new Error(`${file} no longer has ${before}`);
      return code.replace(before, after);
    },
  };
}

const patches = [
  // The loader names its wasm by URL, which would have Vite inline a second copy.
  patch("/micropython.mjs", 'new URL("micropython.wasm",import.meta.url).href', '""'),
  // WebKitGTK's language can be "C", which Intl refuses, and uPlot would throw as it loads.
  patch("/uPlot.esm.js", "nav.language", '"en"'),
];

function notice({ name, version, identifier, text }) {
  if (!text && identifier !== "MIT") throw new Error(`${name} ships no licence text`);
  const holder = COPYRIGHTS[name] ?? `the authors of ${name}`;
  const terms = text ?? ourLicence.replace(/^Copyright .*$/m, `Copyright (c) ${holder}`);
  return `${name} ${version} (${identifier})\n\n${terms.trim()}`;
}

async function buildPage(folder) {
  const outDir = join(built, basename(folder));
  await build({
    root,
    configFile: false,
    logLevel: "warn",
    plugins: patches,
    build: {
      outDir,
      emptyOutDir: true,
      target: ["es2022", "safari16.4"],
      assetsInlineLimit: Number.POSITIVE_INFINITY,
      chunkSizeWarningLimit: 1000,
      cssCodeSplit: false,
      modulePreload: false,
      license: { fileName: "licences.json" },
      rolldownOptions: {
        input: join(folder, "main.ts"),
        external: ["module", "fs", "path", "url"], // the interpreter imports these only under Node
        output: {
          entryFileNames: "main.js",
          assetFileNames: "main[extname]",
          codeSplitting: false,
        },
      },
    },
  });
  if (/<\/script|<!--/i.test(readFileSync(join(outDir, "main.js"), "utf8"))) {
    throw new Error(`${basename(folder)}'s script can't be inlined: it would end its own element`);
  }
  const libraries = JSON.parse(readFileSync(join(outDir, "licences.json"), "utf8"));
  const notices = [`Pennyfalls\n\n${ourLicence.trim()}`, ...libraries.map(notice)];
  writeFileSync(join(outDir, "licences.txt"), notices.join(`\n\n${"-".repeat(40)}\n\n`));
  rmSync(join(outDir, "licences.json"));
}

const wanted = process.argv.slice(2);
for (const folder of pages) {
  if (!wanted.length || wanted.includes(basename(folder))) await buildPage(folder);
}
copyFileSync(
  fileURLToPath(import.meta.resolve(`${INTERPRETER}/micropython.wasm`)),
  join(built, "micropython.wasm"),
);
