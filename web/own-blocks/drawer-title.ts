import { say } from "../../speech/reader";
import { extensionsAtHand } from "../compiler/extensions";
import { drawerNameIn } from "../running/drawer-names";
import type { Workbench } from "../workbench/workbench";

/** The name of a package's drawer. Its key stands in until it has been read. */
export function drawerTitleOf({ project, program }: Workbench, key: string): string {
  const user = program.uses?.includes(key) ? program : { device: program.device, uses: [key] };
  const name = drawerNameIn(extensionsAtHand(project, user), key);
  return name ? say(name) : key;
}
