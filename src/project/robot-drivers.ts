// What a program's text and extensions say of the robot that it is meant for.
import { ROBOT_MODELS, type RobotModel } from "../../runtime/world/robot-models";
import type { Program, Project } from "./project";

/** The key of the library's own blocks, which drive either model. */
export const OWN_DRIVER = "robot";

/** The makers' larger robots have names that begin alike, and other commands. */
const LARGER = /plus|pro$|pro\W/;

const SAYS_CUTEBOT = /\bRobotModel\.Cutebot\b/;

export function modelDrivenBy({ packages }: Project, program: Program): RobotModel | undefined {
  const { uses = [], source } = program;
  if (uses.includes(OWN_DRIVER) && /\brobot\.\w/.test(source)) {
    return SAYS_CUTEBOT.test(source) ? "cutebot" : "maqueen";
  }
  const names = uses.map((key) => `${key} ${packages?.[key]?.from ?? ""}`.toLowerCase());
  return ROBOT_MODELS.find((model) =>
    names.some((name) => name.includes(model) && !LARGER.test(name)),
  );
}

/** It has no way to drive yet, and no name of its own that the library's would clash with. */
export function needsDriver(project: Project, program: Program): boolean {
  const { uses, source } = program;
  const hasItsOwn = uses?.includes(OWN_DRIVER) || /\brobot\b|\bpins\.i2c/.test(source);
  return !hasItsOwn && !modelDrivenBy(project, program);
}
