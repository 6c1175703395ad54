import type { BlockJson } from "../../blocks/catalogue/stored";

/** The block that help is wanted for. Its fields and state may choose among examples. */
export type Subject = Pick<BlockJson, "type" | "fields" | "extraState">;
