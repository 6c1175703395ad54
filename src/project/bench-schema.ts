// A bench's devices and faults, as they are stored. A file that breaks these is refused. What
// concerns the floor is left to `checkFloor`, because the rest of a project opens without it.
import * as z from "zod/mini";
import { MOST_RADIO_DELAY } from "../../runtime/kernel/faults";
import { limits } from "../../runtime/limits";
import { looseObject } from "./loose-object";

export const id = z.string().check(z.minLength(1));

export const deviceSchema = looseObject({
  id,
  program: z.string(),
  at: z.optional(z.unknown()),
  turn: z.optional(z.int()),
  label: z.optional(z.string()),
});

const links = z.optional(z.readonly(z.array(z.readonly(z.tuple([id, id])))));
const ids = z.optional(z.readonly(z.array(id)));

export const faultsSchema = looseObject({
  radioLoss: z.optional(z.number().check(z.minimum(0), z.maximum(100))),
  radioDelay: z.optional(z.number().check(z.minimum(0), z.maximum(MOST_RADIO_DELAY))),
  outOfRange: ids,
  switchedOff: ids,
  deadLinks: links,
  oneWayLinks: links,
});

/** A bench apart from its project. With no programs to look up, each device says its `kind`. */
export const bareBenchSchema = looseObject({
  devices: z.array(z.extend(deviceSchema, { kind: z.string() })).check(z.maxLength(limits.devices)),
  faults: z.optional(faultsSchema),
});
