// Writes the API reference anew.
import fs from "node:fs";
import { REFERENCE_FOLDER, referencePages } from "./reference/pages";

fs.rmSync(REFERENCE_FOLDER, { recursive: true, force: true });
fs.mkdirSync(REFERENCE_FOLDER, { recursive: true });
for (const [name, page] of Object.entries(referencePages())) {
  fs.writeFileSync(`${REFERENCE_FOLDER}/${name}`, page);
}
