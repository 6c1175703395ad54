import type { Project } from "../../src/project/project";

/** Pupils' projects that were opened from the marking table. No room shares their radio. */
export const underReview: WeakSet<Project> = new WeakSet();
