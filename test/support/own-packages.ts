// Small extensions for the tests of files, each of which prints its name as it starts.

export function packageFiles(name: string, dependencies = {}, more = {}, config = {}) {
  const files = { "main.ts": `console.log("${name}")\n`, ...more };
  const whole = { name, dependencies: { core: "*", ...dependencies }, files: Object.keys(files) };
  return { "pxt.json": JSON.stringify({ ...whole, ...config }), ...files };
}

export const DICE = `//% color="#aa3377"
namespace dice {
    /** The side that lies below. */
    //% block="opposite of $side"
    export function opposite(side: number): number {
        return 7 - side
    }
}
`;

export const dice = packageFiles("dice", {}, { "main.ts": DICE });

export const HAY = "github:farm/hay#v1.0.0";
export const hay = { files: packageFiles("hay"), from: HAY };
export const zebra = {
  files: packageFiles("zebra", { hay: HAY }),
  from: "github:farm/zebra#v2.0.0",
};

export function projectWithPackages(packages, uses: string[], source = "", more = {}) {
  return {
    format: "glowbench",
    version: 2,
    name: "Game",
    packages,
    programs: [{ id: "main", device: "microbit", source, uses, ...more }],
    devices: [{ id: "1", program: "main" }],
  } as const;
}
