import { UserError, words } from "../../runtime/words";
import { readBrokerAddress, WEB_SCHEMES, type BrokerAddress } from "../../src/cloud/address";
import { isThisComputer } from "../hosts";

/** The broker that `glowbench serve` runs beside the page. */
export function ownBroker(): string {
  return new URL("mqtt", location.href).href.replace(/^http/, "ws");
}

/** Throws a `UserError` unless this page may open the address. */
export function addressForPage(text: string): BrokerAddress {
  const address = readBrokerAddress(text, WEB_SCHEMES);
  const { protocol, hostname } = new URL(address.shown);
  if (location.protocol !== "https:" || protocol === "wss:" || isThisComputer(hostname))
    return address;
  throw new UserError(
    words(
      "This page came over https, so the browser won't let it open a ws:// address. Use the broker's wss:// address.",
    ),
  );
}
