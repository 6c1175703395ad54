import { say } from "../../speech/reader";
import { isMadeHere } from "../../src/own-blocks/keys";
import { drawerTitleOf } from "../own-blocks/drawer-title";
import type { Workbench } from "../workbench/workbench";
import { offerUnder } from "./offers";

/** What the user knows one of the project's extensions as. */
export function titleOf(workbench: Workbench, key: string): string {
  const offer = offerUnder(key, workbench.project);
  if (offer) return say(offer.title);
  return isMadeHere(key) ? drawerTitleOf(workbench, key) : key;
}
