import { UserError, words } from "../../runtime/words";

/** A browser can open only these. */
export const WEB_SCHEMES: readonly string[] = ["ws", "wss"];
export const ALL_SCHEMES: readonly string[] = ["mqtt", "mqtts", ...WEB_SCHEMES];

export interface BrokerAddress {
  /** With no user, password or query, so it may be shown and saved. */
  readonly shown: string;
  /** With the query, in which some brokers take a token. */
  readonly url: string;
  readonly username?: string;
  readonly password?: string;
}

/** Throws a `UserError`, which never repeats the text: it may hold a password. */
export function readBrokerAddress(text: string, schemes: readonly string[]): BrokerAddress {
  try {
    const url = new URL(text.trim());
    if (!schemes.includes(url.protocol.slice(0, -1)) || url.host === "") throw new TypeError();
    const shown = `${url.protocol}//${url.host}${url.pathname}`;
    const [username, password] = [url.username, url.password].map(decodeURIComponent);
    return {
      shown,
      url: shown + url.search,
      username: username || undefined,
      password: password || undefined,
    };
  } catch {
    const starts = { anyOf: schemes.map((scheme) => `${scheme}://`) };
    throw new UserError(
      words(
        "This is not a broker's address. It must start with {starts} and go on with the broker's name.",
        { starts },
      ),
    );
  }
}
