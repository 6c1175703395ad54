import path from "node:path";

export const LIBRARY_FOLDER = "library";
export const LIBRARY_INDEX = path.join("runtime", "generated", "library-index.ts");
export const LIBRARY_SOURCES = path.join("runtime", "generated", "library-sources.ts");
