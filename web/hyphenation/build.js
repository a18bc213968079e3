// Writes static/web/vendor/hyphen/: a module for each language, which exports `hyphenateSync`.

import { build } from "esbuild";

const FOLDER = process.argv[2] ?? "static/web/vendor/hyphen"; // a test builds it elsewhere, to compare
const PATTERNS = { de: "de-1996", en: "en-us", es: "es", fr: "fr", nl: "nl" };

for (const [language, patterns] of Object.entries(PATTERNS)) {
  await build({
    stdin: { contents: `export { hyphenateSync } from "hyphen/${patterns}";`, resolveDir: "." },
    outfile: `${FOLDER}/${language}.js`,
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    banner: { js: "/* Built by `make hyphenation`. The licences are in LICENSES.txt. */" },
  });
}
