import type { Words } from "../../runtime/words";
import type { Project } from "../../src/project/project";

/**
 * Pupils' projects that were opened from the marking table, each with the failure to look at. No room
 * shares their radio.
 */
export const underReview: WeakMap<Project, Words | undefined> = new WeakMap();
