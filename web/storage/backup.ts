import { zipProjects } from "../../src/files/archive";
import { saveFile } from "../widgets/save-file";
import { allProjects } from "./library";
import { unsavedStores } from "./project-store";

/** With the edits that the database has had no room for. */
export async function downloadAllProjects(): Promise<void> {
  const saved = (await allProjects()).filter(({ binnedAt }) => binnedAt === undefined);
  const latest = new Map([...saved, ...unsavedStores].map(({ id, project }) => [id, project]));
  const day = new Date().toISOString().slice(0, 10);
  saveFile(`glowbench-${day}.zip`, zipProjects([...latest.values()]));
}
