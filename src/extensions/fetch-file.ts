// One request to another host, which learns nothing of who asks or from which page.

export interface Patience {
  /** The user's way out. */
  readonly signal: AbortSignal;
  /** How long the host may send nothing. A slow line is no failure. */
  readonly silenceMs: number;
}

/** With no status, there was no whole answer. */
export class Unreachable extends Error {
  constructor(readonly status?: number) {
    super();
  }
}

const NOT_FOUND = 404;

/** Absent if there is no such file. `count` hears of each piece, and may throw to end it all. */
export async function fetchFile(
  url: string,
  count: (bytes: number) => void,
  { signal, silenceMs }: Patience,
): Promise<Uint8Array | undefined> {
  signal.throwIfAborted();
  const request = new AbortController();
  const end = (): void => request.abort();
  signal.addEventListener("abort", end);
  const heard = async <T>(answer: Promise<T>): Promise<T> => {
    const timer = setTimeout(end, silenceMs);
    try {
      return await answer;
    } catch {
      signal.throwIfAborted();
      throw new Unreachable();
    } finally {
      clearTimeout(timer);
    }
  };
  try {
    const { ok, status, body } = await heard(
      fetch(url, { credentials: "omit", referrerPolicy: "no-referrer", signal: request.signal }),
    );
    if (status === NOT_FOUND) return undefined;
    if (!ok || !body) throw new Unreachable(status);
    const reader = body.getReader();
    const pieces: BlobPart[] = [];
    for (let piece; !(piece = await heard(reader.read())).done;) {
      count(piece.value.length);
      pieces.push(piece.value);
    }
    return new Uint8Array(await new Blob(pieces).arrayBuffer());
  } finally {
    signal.removeEventListener("abort", end);
    end();
  }
}
