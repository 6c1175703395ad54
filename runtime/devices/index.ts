import type { DeviceKind, LinkType } from "../kernel/device-kind";
import { UserError, words } from "../words";
import { blinks } from "./blinks";
import { calliope, microbit } from "./makecode";
import { panel } from "./panel";
import { senseHat } from "./sensehat";

export const deviceKinds: readonly DeviceKind[] = [microbit, calliope, blinks, panel, senseHat];

/** What a bare source file is for. */
export const defaultKind: DeviceKind = microbit;

export function deviceKind(id: string): DeviceKind {
  const kind = deviceKinds.find((each) => each.id === id);
  if (kind) return kind;
  const known = deviceKinds.map((each) => each.id).join(", ");
  throw new UserError(
    words("There is no kind of device called “{id}”. The kinds are {known}.", { id, known }),
  );
}

export function hasLink({ device }: { readonly device: string }, link: LinkType): boolean {
  return deviceKind(device).links?.includes(link) ?? false;
}
