import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { it, type TestContext } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import sirv from "sirv";
import { words } from "../../runtime/words";
import { WEB } from "../../scripts/build/bundles";
import { writeLocales } from "../../scripts/build/locales";
import { writeServiceWorker } from "../../scripts/build/release";
import { poFile, readCatalogue } from "../../scripts/words/po-files";
import { Speaker, translationFor } from "../../speech/speaker";
import { attachBroker } from "../../src/node/server/broker";
import { howToPlayIn } from "../../src/project/how-to-play";
import type { Project } from "../../src/project/project";
import { scratch } from "../support/cli";
import {
  blocksOf,
  button,
  chooseFromMenu,
  editable,
  eventually,
  newProfile,
  projectOn,
} from "../support/page";
import { PSEUDO, pseudoPo } from "../support/pseudo-language";
import { tour } from "../support/tour";
import { inGerman } from "../support/words";

const WIDE = { width: 1366, height: 768 };
const PHONE = { width: 390, height: 800 };

/** Serves a folder, or one laid over another, and notes what is asked for. */
async function serve(t: TestContext, ...folders: string[]) {
  const asked: string[] = [];
  const [first, second] = folders.map((folder) => sirv(folder, { dev: true }));
  const server = http.createServer((request, response) => {
    asked.push(request.url);
    first(request, response, second && (() => second(request, response)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const broker = await attachBroker(server);
  const stop = () => server.close().closeAllConnections();
  t.after(() => (stop(), broker.close()));
  const catalogues = () => [...new Set(asked.filter((url) => url.startsWith("/locales/")))];
  return { url: `http://127.0.0.1:${server.address().port}/`, stop, asked, catalogues };
}

/** What the build makes of `locales/` with one more file in it. */
const withPseudo = path.join(scratch, "pseudo-language");
fs.cpSync("locales", withPseudo, { recursive: true });
fs.writeFileSync(poFile(PSEUDO, withPseudo), pseudoPo());
writeLocales(withPseudo, withPseudo);

function pseudoSpeaker() {
  return new Speaker(PSEUDO, readCatalogue(poFile(PSEUDO, withPseudo)));
}

async function visit(url: string, options: BrowserContextOptions) {
  const page = await (await newProfile({ viewport: WIDE, ...options })).newPage();
  await page.goto(url);
  return page;
}

/** Code, and what an author wrote. Monaco's own texts stay English. */
const NOT_OURS = `noscript, style, [hidden], pre, code, .room-code, .tile-inspector li, lesson-text,
  .extension-card bdi, .own-picture, .monaco-editor, .monaco-aria-container`;
/** Names of products, languages, files, keys and units, and what is printed on a device. */
const NAMES =
  /Glowbench|TypeScript|Deutsch|English|Sense HAT|Maqueen|Cutebot|Grove|RGBW?|Time \(seconds\)|[\w.]+\.com|Arduino( Uno)?|D1 mini|Deploy|Dadadadum|MICROBIT\w*|GND|Control|mbar|NaN|#[0-9a-f]{6}|\b(ln|log)\b|[\w/-]*\.(hex|ino|flow|json|mkcd|ts)|wss:|basic\.forever/g;
/** The names and texts that the toolbox's blocks and the help's examples bring into a program. */
const STARTERS = new Set(
  wordsIn(`Hello World Hi hi name value receivedNumber receivedString index list item words sprite
    image thing ball signal slot hit reset data team scoreboard add player go sender`),
);
/** A workspace can be dragged, and a block is as wide as its words. */
const UNBOUNDED = ".blocklySvg, .blocklyFlyout, .monaco-editor, .hiddenForAria";

function wordsIn(text: string) {
  return text.match(/[a-z]{2,}/gi) ?? [];
}

/** Names and texts from the open project. All else in its code shows only on its blocks, or in a tool. */
function authorsWords(project: Project | undefined, showsNames: boolean) {
  const { name = "", programs = [], checks = [], lesson } = project ?? {};
  const sources = programs.map(({ source }) => source).join("\n");
  const texts = [
    name,
    project ? howToPlayIn(project, PSEUDO) : "",
    ...programs.map(({ id }) => id),
    ...(sources.match(/"[^"\n]*"/g) ?? []),
    ...(sources.match(/(?<=^let |^function )\w+|^enum [^}]*/gm) ?? []).filter(() => showsNames),
    ...checks.map((check) => check.name),
    ...(lesson?.steps.map(({ title }) => translationFor(title, PSEUDO)) ?? []),
  ];
  return { anywhere: new Set(texts.flatMap(wordsIn)), onBlocks: new Set(wordsIn(sources)) };
}

/** Popups are placed once, when they open, and the toolbox on a phone has no words. */
const ONLY_WIDE =
  "dialog.menu, .blocklyContextMenu, .picker-popup, .field-popup, .blocklyToolboxSelected";

/** Gives the faults that it finds in one part of the page. */
async function proofread(page: Page, part: string) {
  const ask = (name: string, skipped: string) =>
    page.evaluate(([name, ...args]) => window[name](...args), [name, part, skipped]);
  const { anywhere, onBlocks } = authorsWords(
    await page.evaluate(`document.querySelector("workbench-screen")?.workbench.project`),
    await page.locator("count-panel, own-blocks-form").isVisible(),
  );
  const isEnglish = ({ text, isInProgram, isInDrawer }) =>
    wordsIn(text.replace(NAMES, "")).some(
      (word) =>
        !anywhere.has(word) &&
        !(isInProgram && onBlocks.has(word)) &&
        !(isInDrawer && STARTERS.has(word)),
    );
  const english = (await ask("wordingOf", NOT_OURS)).filter(isEnglish);
  const faults = [
    ...english.map(({ place, text }) => `English in ${place}: ${text}`),
    ...(await ask("cutOffIn", UNBOUNDED)),
  ];
  if (await page.locator(ONLY_WIDE).filter({ visible: true }).count()) return faults;
  await page.setViewportSize(PHONE);
  const onPhone = await ask("cutOffIn", UNBOUNDED);
  await page.setViewportSize(WIDE);
  return [...faults, ...onPhone.map((fault) => `on a phone, ${fault}`)];
}

it("leaves nothing in English or cut off in a long language that is written from the right", async (t) => {
  const { url } = await serve(t, withPseudo, WEB);
  const page = await visit(url, { locale: PSEUDO, reducedMotion: "reduce" });
  await page.evaluate(fs.readFileSync("test/support/proofreading.js", "utf8"));
  const faults: string[] = [];
  await tour(page, pseudoSpeaker(), async (stop, part) => {
    faults.push(...(await proofread(page, part)).map((fault) => `${stop}: ${fault}`));
  });
  assert.deepEqual([...new Set(faults)], []);

  const directionOf = (part: string) =>
    page
      .locator(part)
      .first()
      .evaluate((element) => getComputedStyle(element).direction);
  const parts = [".top-bar", ".blocklyToolbox", ".view-line", "[data-led]"];
  assert.deepEqual(await Promise.all(parts.map(directionOf)), ["rtl", "rtl", "ltr", "ltr"]);

  // A fault of each kind is found.
  await page.locator(".top-bar .glowing").evaluate((download) => {
    download.title = "Download";
    download.style.cssText = "width: 30px; padding: 0";
  });
  assert.deepEqual(await proofread(page, ".top-bar"), [
    "English in button: Download",
    "span.label runs out of button.button.glowing",
  ]);
});

/** How far each stack is from the side of the toolbox where reading starts, and from the top. */
function placesOnScreen(page: Page) {
  return page.locator(".blocks-host").evaluate((host) => {
    const toolbox = host.querySelector(".blocklyToolbox").getBoundingClientRect();
    return [
      ...host.querySelectorAll(".blocklySvg .blocklyBlockCanvas > * > .blocklyPath:first-child"),
    ]
      .map((outline) => outline.getBoundingClientRect())
      .map(({ left, right, top }) => [
        document.dir === "rtl" ? toolbox.left - right : left - toolbox.right,
        top,
      ])
      .sort(([a], [b]) => a - b);
  });
}

it("mirrors the blocks and the splitter when the direction changes, and stores places from the left", async (t) => {
  const { url } = await serve(t, withPseudo, WEB);
  const page = await editable(await visit(`${url}#example=dice`, { locale: "en" }));
  const storedX = async () =>
    (await projectOn(page)).programs[0].blocks?.blocks.blocks.find(
      ({ type }) => type === "on_start",
    ).x;
  const start = blocksOf(page, "on_start");
  const dragBy = async (dx: number) => {
    const { x, y, width } = await start.locator("> .blocklyLabelField").first().boundingBox();
    await page.mouse.move(x + width / 2, y + 5);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + dx, y + 5, { steps: 4 });
    await page.mouse.up();
  };
  // Blockly measures its toolbox in whole pixels.
  const seePlaces = (places) =>
    eventually(async () => {
      const [seen, wanted] = [(await placesOnScreen(page)).flat(), places.flat()];
      const isNear = wanted.every((figure, i) => Math.abs(seen[i] - figure) <= 1);
      assert.ok(isNear && seen.length === wanted.length, `${seen} is not ${wanted}`);
    });
  await dragBy(40);
  const first = await eventually(async () => (await storedX()) ?? assert.fail("not moved"));
  const places = await placesOnScreen(page);
  assert.ok(places.length > 1);

  await chooseFromMenu(button(page.locator(".top-bar"), "More"), PSEUDO);
  await page.locator(".blocklyRTL").waitFor();
  await seePlaces(places);
  const bench = page.locator("bench-view");
  const { width } = await bench.boundingBox();
  await page.locator(".workbench > split-bar").press("ArrowLeft");
  assert.ok((await bench.boundingBox()).width > width);
  await seePlaces(places);
  await page.setViewportSize(PHONE);
  await page.locator(".blocklyToolboxCategoryLabel").first().waitFor({ state: "hidden" });
  await page.setViewportSize(WIDE);
  await seePlaces(places);
  assert.equal(await storedX(), first);

  await dragBy(-40);
  await eventually(async () => assert.equal(await storedX(), first + 40 / 0.8));
  const moved = await placesOnScreen(page);
  await chooseFromMenu(
    button(page.locator(".top-bar"), pseudoSpeaker().say(words("More"))),
    "English",
  );
  await page.locator(".blocklyRTL").waitFor({ state: "detached" });
  await seePlaces(moved);
});

it("downloads only the reader's language, and has it offline from then on", async (t) => {
  const folder = path.join(scratch, "home-screen-only");
  // The worker fetches all that the folder holds, so it holds only what the home screen asks for.
  const whole = await serve(t, WEB);
  await (await visit(whole.url, {})).locator(".card svg").first().waitFor();
  for (const file of whole.asked.filter((url) => path.extname(url) && fs.existsSync(WEB + url))) {
    fs.cpSync(WEB + file, folder + file);
  }
  fs.cpSync(withPseudo, folder, { recursive: true });
  await writeServiceWorker(folder);
  const [forEnglish, forGerman] = [await serve(t, folder), await serve(t, folder)];
  const READY = "Glowbench now works without a network, too.";
  const [english, german] = await Promise.all([
    visit(forEnglish.url, { locale: "en-GB", serviceWorkers: "allow" }),
    visit(forGerman.url, { locale: "de-AT", serviceWorkers: "allow" }),
  ]);
  await english.getByText(READY).waitFor();
  await german.getByText(inGerman(words(READY))).waitFor();
  await eventually(async () =>
    assert.ok(await german.evaluate(`caches.match("locales/de.json").then(Boolean)`)),
  );
  assert.deepEqual(forEnglish.catalogues(), []);
  assert.deepEqual(forGerman.catalogues(), ["/locales/de.json"]);

  forGerman.stop();
  await german.reload();
  await button(german, inGerman(words("New project"))).waitFor();
});
