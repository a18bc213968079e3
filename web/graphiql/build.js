// Writes static/explorer/vendor/: the bundle, its style sheet, and the licence of each package in it.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build, transform } from "esbuild";

const VENDOR = process.argv[2] ?? "static/explorer/vendor"; // a test builds it elsewhere, to compare
const BANNER = "/* Built by `make graphiql`. The licences are in LICENSES.txt. */";
// These declare MIT but ship no licence file, so each takes that of its authors' other package.
const SIBLINGS = {
  "@graphiql/plugin-doc-explorer": "graphiql",
  "@graphiql/plugin-history": "graphiql",
  "react-compiler-runtime": "react",
  "toggle-selection": "copy-to-clipboard",
};

const { metafile } = await build({
  entryPoints: ["graphiql/entry.js"],
  outfile: `${VENDOR}/graphiql.js`,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  legalComments: "none",
  banner: { js: BANNER },
  metafile: true,
});

// The embedded fonts are most of the style sheet; the page uses the system's instead.
const styles = read("node_modules/graphiql/dist/style.css").replace(/@font-face\s*{[^}]*}/g, "");
const { code } = await transform(styles, { loader: "css", minify: true, banner: BANNER });
writeFileSync(`${VENDOR}/graphiql.css`, code);

writeFileSync(`${VENDOR}/graphiql.d.ts`, 'export * from "../../../graphiql/entry.js";\n');

const folders = Object.values(metafile.outputs)
  .flatMap(({ inputs }) => Object.entries(inputs))
  .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
  .flatMap(([path]) => path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
const byText = new Map();
for (const folder of [...new Set(folders)].sort()) {
  const manifest = JSON.parse(read(`${folder}/package.json`));
  const text = licence(folder, manifest.name);
  const title = `${manifest.name} ${manifest.version} (${manifest.license})`;
  byText.set(text, [...(byText.get(text) ?? []), title]);
}
const sections = [...byText].map(([text, titles]) => `${titles.join("\n")}\n\n${text}\n`);
writeFileSync(`${VENDOR}/LICENSES.txt`, sections.join(`\n${"=".repeat(80)}\n\n`));

function licence(folder, name) {
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (file) return read(`${folder}/${file}`).trim();
  if (name in SIBLINGS) return licence(`node_modules/${SIBLINGS[name]}`, SIBLINGS[name]);
  throw new Error(`${name} has no licence file.`);
}

function read(path) {
  return readFileSync(path, "utf8").replaceAll("\r\n", "\n");
}
