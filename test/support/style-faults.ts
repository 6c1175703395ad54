// The rules for stylesheets. NAME.css belongs to NAME.ts, and nests every rule under a root: a tag
// that the module defines, or a class that it writes. Only web/styles is global.
import { generate, parse, walk } from "css-tree";
import { transformSync } from "esbuild";
import path from "node:path";
import { forBrowser } from "../../scripts/build/bundles";

const GLOBAL = "web/styles/";
/** What Blockly draws belongs to whoever hosts it. */
const BLOCKLY = /^\.(blockly[A-Z]\w*|injectionDiv|glowbench-theme)$/;
const ONE_SIDED = /^(margin|padding|border)-(left|right)|^border-\w+-(left|right)-radius/;

type Files = Record<string, string>;
type Module = { file: string; imports: string[] };

const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, it]) => it);

function importsOf(files: Files, module: string) {
  return matches(files[module], /(?:from|import) "(\.[^"]*)"/g)
    .map((name) => path.posix.join(module, "..", name))
    .map((file) => (file.endsWith(".css") ? file : `${file}.ts`));
}

/** An element's subclasses draw the same element. */
function familyOf(files: Files, modules: Module[], module: string): string[] {
  const classes = matches(files[module], /export (?:abstract )?class (\w+)/g);
  const heirs = modules.filter(
    ({ file, imports }) =>
      imports.includes(module) && classes.some((name) => files[file].includes(` extends ${name}`)),
  );
  return [module, ...heirs.flatMap(({ file }) => familyOf(files, modules, file))];
}

/** Generous, since a class may be put together anywhere in the code. */
function namesIn(source: string) {
  const words = source.replace(/^import [^;]*;/gm, "").match(/[\w-]+/g) ?? [];
  // `has-${severity}` makes any class that starts so.
  const starts = matches(source, /([\w-]+-)\$\{/g).map((start) => `.${start}*`);
  const tags = matches(source, /customElement\("([\w-]+)"/g);
  return [...tags, ...starts, ...words.map((word) => `.${word}`)];
}

/** Strict: only those that surely end up in the page. */
function classesIn(source: string) {
  const lists = matches(source, /class(?:=|: |Name = )"([\w -]*)/g);
  return lists.flatMap((list) => list.split(" ")).map((name) => `.${name}`);
}

function find(tree, ...types: string[]) {
  const found = [];
  walk(tree, (node) => void (types.includes(node.type) && found.push(node)));
  return found;
}

/** Its classes and custom elements, also those within `:is()` and the like. */
function namesOf(tree): string[] {
  const names = find(tree, "ClassSelector", "TypeSelector").map((node) => generate(node));
  return names.filter((name) => /[.-]/.test(name));
}

function rootsOf(css: string): string[] {
  const rules = (block) =>
    block.children.toArray().flatMap((node) => {
      if (node.type === "Rule") return generate(node.prelude);
      return node.type === "Atrule" && node.name !== "keyframes" ? rules(node.block ?? node) : [];
    });
  return rules(parse(css));
}

/** As the build ships it, with no nesting left. */
function flatten(css: string) {
  return parse(transformSync(css, { loader: "css", target: forBrowser.target }).code);
}

/** The parts between combinators. `own` leaves out the names within `:has()` and `:not()`. */
function stepsOf(selector) {
  const steps = [{ combinator: "", names: [], own: [] }];
  for (const node of selector.children) {
    if (node.type === "Combinator") steps.push({ combinator: node.name, names: [], own: [] });
    else {
      steps.at(-1).names.push(...namesOf(node));
      // An `:is()` is how a list of nested selectors comes out.
      const isPlain = node.type !== "PseudoClassSelector" || node.name === "is";
      if (isPlain) steps.at(-1).own.push(...namesOf(node));
    }
  }
  return steps;
}

function* selectorFaults(selector, { roots, isOwn, isRoot }) {
  const steps = stepsOf(selector);
  const at = steps.findIndex(({ own }) => own.some((name) => roots.includes(name)));
  if (at < 0 || /[+~]/.test(steps[at + 1]?.combinator ?? "")) return yield "leaves its root";
  if (steps.slice(0, at).some(({ names }) => names.some((name) => !BLOCKLY.test(name)))) {
    return yield "depends on what is around its root";
  }
  for (const [index, { names, own }] of steps.entries()) {
    for (const name of names.filter((each) => !roots.includes(each))) {
      const isEntered = index > at && index < steps.length - 1 && own.includes(name);
      if (isRoot(name) && isEntered) yield `styles what is inside ${name}`;
      if (!isRoot(name) && !isOwn(name)) yield `${name} is another's`;
    }
  }
}

/** These would stay on their side in a language that is written from the right. */
function isOneSided({ property, value }) {
  const parts = value.children?.toArray().map((node) => generate(node)) ?? [];
  if (property === "text-align") return /left|right/.test(parts[0]);
  if (/^(margin|padding)$/.test(property)) return parts.length === 4 && parts[1] !== parts[3];
  return ONE_SIDED.test(property);
}

/** `files` holds the text of each module and stylesheet, by its path. */
export function styleFaults(files: Files): string[] {
  const ending = (end: string) => Object.keys(files).filter((file) => file.endsWith(end));
  const modules = ending(".ts").map((file) => ({
    file,
    imports: importsOf(files, file),
    classes: classesIn(files[file]),
  }));
  const globals = ending(".css").filter((sheet) => sheet.startsWith(GLOBAL));
  const shared = new Set(globals.flatMap((sheet) => namesOf(flatten(files[sheet]))));
  const sheets = ending(".css").filter((sheet) => !globals.includes(sheet));
  const rootsBySheet = new Map(sheets.map((sheet) => [sheet, rootsOf(files[sheet])]));
  const allRoots = [
    ...[...rootsBySheet.values()].flat().filter((root) => !BLOCKLY.test(root)),
    ...modules.flatMap(({ file }) => matches(files[file], /customElement\("([\w-]+)"/g)),
  ];

  function* faultsOf(sheet: string) {
    const owner = sheet.replace(/css$/, "ts");
    const importers = modules.filter(({ imports }) => imports.includes(sheet));
    if (importers.map(({ file }) => file).join() !== owner) {
      return yield `must be imported by ${owner}, and by it alone`;
    }
    const family = familyOf(files, modules, owner);
    const written = new Set(family.flatMap((file) => namesIn(files[file])));
    const bases = importers[0].imports.filter(
      (file) =>
        file.endsWith(".ts") && file in files && familyOf(files, modules, file).includes(owner),
    );
    const inherited = new Set(bases.flatMap((file) => namesIn(files[file])));
    const roots = rootsBySheet.get(sheet);
    for (const root of roots) {
      if (BLOCKLY.test(root)) continue;
      if (!written.has(root) || shared.has(root)) yield `${root} is not a root of ${owner}`;
      for (const { file, classes } of modules) {
        if (classes.includes(root) && !family.includes(file)) yield `${file} relies on ${root}`;
      }
    }
    const flat = flatten(files[sheet]);
    if (find(flat, "NestingSelector", "Raw").some((node) => generate(node).includes("&"))) {
      yield "has nesting that the oldest browsers would be sent";
    }
    const scope = {
      roots,
      isRoot: (name) => allRoots.includes(name) && !inherited.has(name),
      isOwn: (name) =>
        BLOCKLY.test(name) ||
        written.has(name.replace(/\w+$/, "*")) ||
        [written, inherited, shared].some((set) => set.has(name)),
    };
    walk(flat, {
      visit: "Atrule",
      enter: (rule) => void (rule.name === "keyframes" && (rule.block = null)),
    });
    for (const selector of find(flat, "Rule").flatMap(({ prelude }) =>
      prelude.children.toArray(),
    )) {
      for (const fault of selectorFaults(selector, scope)) yield `${generate(selector)}: ${fault}`;
    }
    const parts = namesOf(flat).filter((name) => !shared.has(name) && !allRoots.includes(name));
    for (const { file, classes } of modules) {
      if (!importers[0].imports.includes(file) || bases.includes(file)) continue;
      for (const name of new Set(parts)) {
        if (classes.includes(name)) yield `${name} also reaches into ${file}`;
      }
    }
    for (const declaration of find(flat, "Declaration").filter(isOneSided)) {
      yield `${generate(declaration)} needs its logical form`;
    }
  }

  return sheets.flatMap((sheet) => [...faultsOf(sheet)].map((fault) => `${sheet}: ${fault}`));
}
