// MakeCode's packages bring over 500 MB of dependencies, so we unpack only the files that we use.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { extract } from "tar";

const CACHE = path.join("node_modules", ".cache", "makecode");

export const runtimes = {
  v1: "built/hexcache/949fbd03bf2de1d4bf409bb1e68613a9d8745ca0bbafef44aa472a60ef9c0f73.hex",
  v2: "built/hexcache/354b97da4696027afdaa3977420ec181bfc88a2faa2d2c0174842767718551e7.hex",
} as const;

const packages = {
  "pxt-core": {
    version: "13.0.1",
    integrity:
      "sha512-msh++EUMDaBkVAPIJvH7EwaBGNyAYiODnXg8ibJYdPIbv0VJbmnAmYaHsS8lwR5UOrgWzcVLjefqlkTrzQk16Q==",
    files: ["LICENSE", "built/web/pxtworker.js"],
  },
  "pxt-microbit": {
    version: "9.1.1",
    integrity:
      "sha512-+TsQTicpVMyR+jGC5V9BvnwpPpqDz9ZYOedOrKA9JZufXtc6E8TVITLMgqMNEJt8gS/jO5Sf9JhV6CxOFdD00g==",
    files: ["LICENSE.txt", "built/sim.js", "built/target.json", runtimes.v1, runtimes.v2],
  },
} as const;

type PackageName = keyof typeof packages;

/** The path of one of a package's files, which is fetched and checked on first use. */
export function makeCodeFile<Name extends PackageName>(
  name: Name,
  file: (typeof packages)[Name]["files"][number],
): string {
  const folder = path.join(CACHE, `${name}-${packages[name].version}`);
  if (!fs.existsSync(path.join(folder, file))) unpack(name, folder);
  return path.join(folder, file);
}

/** The TypeScript files of the packages that a micro:bit's project has, by name. */
export function microbitSources(): [name: string, text: string][] {
  const text = fs.readFileSync(makeCodeFile("pxt-microbit", "built/target.json"), "utf8");
  const target = JSON.parse(text) as { bundledpkgs: Record<string, Record<string, string>> };
  return ["core", "radio", "microphone"]
    .flatMap((name) => Object.entries(target.bundledpkgs[name]))
    .filter(([name]) => name.endsWith(".ts"));
}

function unpack(name: PackageName, folder: string): void {
  const { version, integrity, files } = packages[name];
  console.log(`Fetching ${name} ${version}…`);
  fs.mkdirSync(CACHE, { recursive: true });
  // Unpacked aside and then renamed, so that an interrupted build leaves no half-written file.
  const staging = fs.mkdtempSync(`${folder}-`);
  // Inside a script of our own `npm pack`, its flags would be inherited.
  execSync(`npm pack ${name}@${version} --pack-destination=. --no-dry-run --loglevel=error`, {
    cwd: staging,
    stdio: ["ignore", "ignore", "inherit"],
  });
  const archive = path.join(staging, `${name}-${version}.tgz`);
  const digest = createHash("sha512").update(fs.readFileSync(archive)).digest("base64");
  if (`sha512-${digest}` !== integrity) {
    throw new Error(`${name} ${version} is not the package that this build was made with.`);
  }
  const wanted = files.map((file) => `package/${file}`);
  extract({ file: archive, cwd: staging, strip: 1, sync: true }, wanted);
  fs.rmSync(archive);
  fs.rmSync(folder, { recursive: true, force: true });
  fs.renameSync(staging, folder);
}
