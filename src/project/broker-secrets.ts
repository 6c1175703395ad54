// Projects are passed around, so what lets one into a broker never enters or leaves with one.
import { ALL_SCHEMES, readBrokerAddress } from "../cloud/address";

/** Undefined if the address can't be told from its secrets. */
function bareAddress(text: string): string | undefined {
  try {
    const { pathname, search, hash } = new URL(text);
    // A password with a bare / ? or # in it is read as a host and what follows one.
    if ((pathname + search + hash).includes("@")) return undefined;
    return readBrokerAddress(text, ALL_SCHEMES).shown;
  } catch {
    return undefined;
  }
}

/** With no user name, password, query or fragment in its broker's address. */
export function withoutBrokerSecrets<T extends { readonly broker?: string }>(project: T): T {
  const { broker } = project;
  return broker && /[@?#]/.test(broker) ? { ...project, broker: bareAddress(broker) } : project;
}
