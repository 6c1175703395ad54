// Who may do what on the embedded broker.
import type { IncomingMessage } from "node:http";
import { isIP, type AddressInfo } from "node:net";
import { inboxOf } from "../../rooms/keys";
import { INBOXES } from "../../rooms/protocol";

/** Names that are reserved or have no dot: no stranger can own one. */
const LOCAL_NAME = /^[^.]+$|\.(localhost|test|example|invalid|internal|local|home\.arpa)$/;

/** Any web page may open a WebSocket to any address, but its browser says where it is from. */
export function isOwnPageOrNoPage({ headers }: IncomingMessage, { address }: AddressInfo): boolean {
  if (headers.origin === undefined) return true;
  if (!URL.canParse(headers.origin)) return false;
  const { host, hostname } = new URL(headers.origin);
  // A stranger's site can point its own name at this computer, and would then pass as our page.
  const isPrivate = address.startsWith("127.") || address === "::1";
  const isOurName = LOCAL_NAME.test(hostname) || isIP(hostname) > 0;
  return host === headers.host?.toLowerCase() && (isOurName || !isPrivate);
}

/**
 * A room's topic must be named in full, which takes its code. An inbox takes its teacher's pass,
 * with which the client's id begins. The broker's own topics would give both away.
 */
export function maySubscribe(clientId: string, filter: string): boolean {
  const [top] = filter.split("/");
  if (/^[+#$]/.test(top)) return false;
  if (top !== "glowbench") return true;
  if (filter.startsWith(INBOXES)) return filter === INBOXES + inboxOf(clientId.split("-")[0]);
  return !/[+#]/.test(filter);
}
