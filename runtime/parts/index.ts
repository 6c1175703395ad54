import type { PartKind } from "../kernel/part";

export const partKinds: readonly PartKind[] = [];
