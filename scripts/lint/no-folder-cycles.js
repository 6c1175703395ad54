// An ESLint rule: folders that stand side by side must not import each other, at once or by way of
// others, not even for a type. A folder includes its subfolders. In a top folder such as web/, each
// loose file counts as a folder of its own.
import fs from "node:fs";
import path from "node:path";
import ts from "typescript";

/** The two neighbours that an import leads from and to, each as a path from the root. */
function edgeOf(root, file, specifier) {
  const target = path.resolve(path.dirname(file), specifier);
  const resolved = [`${target}.ts`, path.join(target, "index.ts")].find((each) =>
    fs.existsSync(each),
  );
  if (!specifier.startsWith(".") || !resolved) return undefined;
  const [from, to] = [file, resolved].map((each) => path.relative(root, each).split(path.sep));
  const depth = from.findIndex((name, i) => name !== to[i]);
  const isLoose = [from, to].some((names) => names.length === depth + 1);
  if (depth < 1 || (isLoose && depth > 1)) return undefined;
  return [from, to].map((names) => names.slice(0, depth + 1).join("/"));
}

function readGraph(root, top) {
  const graph = new Map();
  const names = fs.readdirSync(path.join(root, top), { recursive: true });
  for (const file of names
    .filter((name) => name.endsWith(".ts"))
    .map((name) => path.join(root, top, name))) {
    for (const { fileName } of ts.preProcessFile(fs.readFileSync(file, "utf8")).importedFiles) {
      const [from, to] = edgeOf(root, file, fileName) ?? [];
      if (from) graph.set(from, new Set(graph.get(from)).add(to));
    }
  }
  return graph;
}

function wayBetween(graph, start, goal) {
  const ways = new Map([[start, [start]]]);
  for (const [at, way] of ways) {
    for (const next of graph.get(at) ?? []) if (!ways.has(next)) ways.set(next, [...way, next]);
  }
  return ways.get(goal);
}

/** By top folder. An editor's linter sees changes in other files once it is restarted. */
const graphs = new Map();

export const noFolderCycles = {
  meta: { type: "problem", messages: { cycle: "These import each other: {{way}}." } },
  create(context) {
    const check = ({ source }) => {
      const [from, to] =
        (source?.value && edgeOf(context.cwd, context.filename, source.value)) ?? [];
      if (!from) return;
      const [top] = from.split("/");
      const key = path.join(context.cwd, top);
      if (!graphs.has(key)) graphs.set(key, readGraph(context.cwd, top));
      const way = wayBetween(graphs.get(key), to, from);
      if (!way || way.every((each) => each.endsWith(".ts"))) return;
      context.report({
        node: source,
        messageId: "cycle",
        data: { way: [from, ...way].join(" → ") },
      });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
