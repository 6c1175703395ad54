import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { deviceKinds } from "../../runtime/devices";

/** For each kind of device, all that a program or its stored blocks can name. */
export function publicNames() {
  const entries = deviceKinds.map((kind) => {
    const calls = kind.api.flatMap((each) =>
      each.kind === "enum" ? each.members.map(({ name }) => `${each.name}.${name}`) : each.name,
    );
    return [kind.id, [...new Set([...calls, ...catalogueFor(kind).types])].sort()];
  });
  return Object.fromEntries(entries);
}
