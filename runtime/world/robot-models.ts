// The robots that a board can sit in, as far as a project needs to know them.

/** Saved in projects: never rename one. */
export const ROBOT_MODELS = ["maqueen", "cutebot"] as const;
export type RobotModel = (typeof ROBOT_MODELS)[number];

/** The same in every language. */
export const ROBOT_NAMES: Readonly<Record<RobotModel, string>> = {
  maqueen: "Maqueen",
  cutebot: "Cutebot",
};

/** Where both have their motors' controller on the I2C bus. */
export const ROBOT_ADDRESS = 0x10;

/** In metres. To walls and to other robots, each is a disc round the middle of its axle. */
export const ROBOT_RADIUS = 0.06;

/** What a robot's socket reaches. */
const SOCKET: readonly string[] = ["P1", "P2", "P8", "P12", "P13", "P14", "P15", "P19", "P20"];

export function fitsRobots(kind: { readonly terminals?: readonly string[] } | undefined): boolean {
  return SOCKET.every((pin) => kind?.terminals?.includes(pin));
}
