// Changes to the parts on a device.
import type { JsonObject } from "../../runtime/json";
import { isSamePart, type PartPlan } from "../../runtime/kernel/part";
import type { Project } from "./project";

/** Takes the part's entry, if it has one, and gives its new one, if it is to have one. */
type Change = (plan: PartPlan | undefined) => PartPlan | undefined;

function withPart(project: Project, device: string, part: PartPlan, change: Change): Project {
  const devices = project.devices.map((each) => {
    if (each.id !== device) return each;
    const { parts: before = [], ...bare } = each;
    const index = before.findIndex((plan) => isSamePart(plan, part));
    const changed = change(before[index]);
    const parts = before.toSpliced(
      index < 0 ? before.length : index,
      1,
      ...(changed ? [changed] : []),
    );
    return parts.length > 0 ? { ...bare, parts } : bare;
  });
  return { ...project, devices };
}

function asGuessed({ kind, pin, address }: PartPlan): PartPlan {
  return { kind, ...(pin === undefined ? { address } : { pin }), guessed: true };
}

export function clipPart(project: Project, device: string, part: PartPlan): Project {
  return withPart(project, device, part, () => part);
}

/** A part that was guessed stays so: it is there only while the program drives it. */
export function setPartUp(
  project: Project,
  device: string,
  part: PartPlan,
  settings: JsonObject,
): Project {
  return withPart(project, device, part, (plan) => ({ ...(plan ?? asGuessed(part)), ...settings }));
}

/** One that was guessed is remembered as taken off, or it would come back at once. */
export function takePartOff(project: Project, device: string, part: PartPlan): Project {
  return withPart(project, device, part, (plan = asGuessed(part)) =>
    plan.guessed ? { ...plan, off: true } : undefined,
  );
}

export function putPartBack(project: Project, device: string, part: PartPlan): Project {
  return withPart(project, device, part, (plan) => {
    const settings = Object.entries(plan ?? {}).filter(([key]) => key !== "off");
    const back = Object.fromEntries(settings) as PartPlan;
    const isBare = settings.every(([key]) => key in asGuessed(part));
    return plan && !(isBare && plan.guessed) ? back : undefined;
  });
}
