import type { Effect } from "../../runtime/kernel/records";
import { say } from "../../speech/reader";
import { valueSchema } from "../../src/project/words-schema";

/** What a screen reader is to say, if the effect is that a device shows something. */
export function announcementOf({ type, device, data }: Effect): string | undefined {
  if (type !== "announce") return undefined;
  const shown = valueSchema.safeParse(data.text).data ?? "";
  return say("Device {device}: {shown}", { device, shown });
}
