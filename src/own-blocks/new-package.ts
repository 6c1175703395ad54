// An empty package, under names that nothing else has.
import { asciiName, asciiWords } from "../../codegen/authoring/plain-names";
import { claimName, namesIn } from "../../codegen/authoring/scope";
import { MAIN_FILE, parse } from "../../codegen/frontend/syntax";
import { isReserved } from "../../codegen/generate/identifiers";
import { CONFIG } from "../../codegen/packages/config";
import type { PackageSource } from "../../runtime/api/package";
import { deviceKinds } from "../../runtime/devices";
import { environmentOf } from "../../runtime/environment";
import { wellKnown } from "../../runtime/environment/well-known";
import { languageCategories } from "../../runtime/language/categories";
import { libraryIndex } from "../../runtime/library";
import type { Project } from "../project/project";
import { SUFFIX } from "./keys";

const MOST_WORDS = 4;

/** On any kind of device, since any program may come to use the package. */
function takenNames({ programs, packages = {} }: Project): Set<string> {
  const environments = deviceKinds.map(({ id }) => environmentOf({ device: id }));
  const drawers = [...languageCategories, ...environments.flatMap(({ categories }) => categories)];
  const declared = [
    ...environments.flatMap(({ api }) => api.map(({ name }) => name)),
    ...libraryIndex.flatMap(({ names }) => names),
  ];
  const texts = [
    ...programs.flatMap(({ source, files = {} }) => [source, ...Object.values(files)]),
    ...Object.values(packages).flatMap(({ files }) =>
      Object.entries(files).flatMap(([name, text]) => (name.endsWith(".ts") ? text : [])),
    ),
  ];
  return new Set([
    ...declared.map((name) => name.split(".")[0]),
    ...drawers.map(({ id }) => id),
    ...wellKnown.flatMap(({ namespaces }) => namespaces),
    ...namesIn(...texts.map((text) => parse(MAIN_FILE, text))),
  ]);
}

/** Its key and its namespace are in ASCII, whatever the script of the drawer's name. */
export function newPackage(project: Project, drawerName: string): PackageSource {
  const given = asciiWords(drawerName).slice(0, MOST_WORDS);
  const stem = given.filter((word) => word !== SUFFIX);
  const full = [...(stem.length > 0 ? stem : ["my"]), SUFFIX];
  const keys = Object.keys(project.packages ?? {}).map((key) => key.toLowerCase());
  const key = claimName(full.join("-"), new Set(keys));
  const taken = takenNames(project);
  const short = asciiName(given.join(" "));
  const isFree = short && !taken.has(short) && !isReserved(short);
  const namespace = claimName(isFree ? short : asciiName(full.join(" "))!, taken);
  const config = { name: key, version: "1.0.0", dependencies: { core: "*" }, files: [MAIN_FILE] };
  return {
    key,
    files: {
      [CONFIG]: `${JSON.stringify(config, null, 4)}\n`,
      [MAIN_FILE]: `namespace ${namespace} {\n}\n`,
    },
  };
}
