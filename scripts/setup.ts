// Writes the files that the source imports but the repository doesn't hold.
import fs from "node:fs";
import { BITMAPS, writeMicrobitBitmaps } from "./build/microbit-bitmaps";
import { NATIVES, writeMicrobitNatives } from "./build/microbit-natives";
import { TABLES, writeMicrobitTables } from "./build/microbit-tables";

if (!fs.existsSync(BITMAPS)) writeMicrobitBitmaps();
if (!fs.existsSync(TABLES)) writeMicrobitTables();
if (!fs.existsSync(NATIVES)) writeMicrobitNatives();
