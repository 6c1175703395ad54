// Turns locales/*.po into what the page fetches, and tells the page which there are.
import { buildSync } from "esbuild";
import fs from "node:fs";
import ts from "typescript";
import { english, Speaker } from "../../speech/speaker";
import { NEEDS_JAVASCRIPT, noticeFor } from "../../web/browsers/notice";
import type { LocaleFile } from "../../web/language";
import { partBlocklyTexts } from "../words/blockly-texts";
import { LOCALES, poFile, readCatalogue, translatedLanguages } from "../words/po-files";

function writeIndex(web: string, speakers: readonly Speaker[]): void {
  const languages = speakers.map(({ language }) => language).join(" ");
  const notices = new Set(speakers.map(({ say }) => say(NEEDS_JAVASCRIPT)));
  const page = fs
    .readFileSync("web/public/index.html", "utf8")
    .replace('name="languages" content="en"', `name="languages" content="${languages}"`)
    .replace(/(?<=<noscript>).*(?=<\/noscript>)/, () =>
      [...notices].join(" ").replaceAll("<", "&lt;"),
    );
  fs.writeFileSync(`${web}/index.html`, page);
}

/** esbuild can't write ES5, so TypeScript does. */
function writeBrowserCheck(web: string, speakers: readonly Speaker[]): void {
  const notices = Object.fromEntries(speakers.map((each) => [each.language, noticeFor(each)]));
  const [{ text }] = buildSync({
    entryPoints: ["web/browsers/check.ts"],
    bundle: true,
    write: false,
    define: { NOTICES: JSON.stringify(notices) },
  }).outputFiles;
  fs.writeFileSync(`${web}/browser-check.js`, ts.transpile(text, { target: ts.ScriptTarget.ES5 }));
}

export function writeLocales(web: string, poFolder: string = LOCALES): void {
  fs.mkdirSync(`${web}/locales`, { recursive: true });
  const speakers = translatedLanguages(poFolder).map((language) => {
    const catalogue = readCatalogue(poFile(language, poFolder));
    const file: LocaleFile = partBlocklyTexts(language, catalogue);
    fs.writeFileSync(`${web}/locales/${language}.json`, JSON.stringify(file));
    return new Speaker(language, catalogue);
  });
  writeIndex(web, [english, ...speakers]);
  writeBrowserCheck(web, [english, ...speakers]);
}
