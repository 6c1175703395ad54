import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { deviceKinds } from "../../runtime/devices";
import { environmentOf } from "../../runtime/environment";

/** For each kind of device, all that a program or its stored blocks can name. */
export function publicNames() {
  const entries = deviceKinds.map((kind) => {
    const environment = environmentOf({ device: kind.id });
    const calls = environment.api.flatMap((each) =>
      each.kind === "enum" ? each.members.map(({ name }) => `${each.name}.${name}`) : each.name,
    );
    return [kind.id, [...new Set([...calls, ...catalogueFor(environment).types])].sort()];
  });
  return Object.fromEntries(entries);
}
