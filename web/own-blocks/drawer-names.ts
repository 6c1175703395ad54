import { say } from "../../speech/reader";
import type { Workbench } from "../workbench/workbench";

/** Its key stands in unless the open program has the package's drawer. */
export function drawerNameOf({ extensions }: Workbench, key: string): string {
  const packages = extensions === "reading" ? [] : extensions?.packages;
  const name = packages?.find((each) => each.key === key)?.categories.at(0)?.name;
  return name ? say(name) : key;
}
