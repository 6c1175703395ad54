// The two ends of handing in: a pupil posts work until the teacher's page gives a receipt for it.
import { UserError, words } from "../../runtime/words";
import { Allowance } from "../cloud/allowance";
import * as keys from "./keys";
import { readHandIn, roomLimits, type HandIn, type Voice } from "./protocol";

const RETRY_MS = 3000;
const PATIENCE_MS = 20_000;

export type Work = Omit<HandIn, "receipt">;

/** The pupil's end. */
export class HandInSender {
  private readonly awaitedReceipts: Map<string, () => void> = new Map();

  constructor(private readonly post: (handIn: HandIn) => void) {}

  async send(work: Work, patienceMs: number = PATIENCE_MS): Promise<void> {
    if (work.link.length > roomLimits.handInBytes) throw tooLargeToHandIn();
    const receipt = keys.randomId();
    const post = (): void => this.post({ ...work, receipt });
    const retries = setInterval(post, RETRY_MS);
    let timeout: ReturnType<typeof setTimeout> | undefined;
    try {
      await new Promise<void>((resolve, reject) => {
        this.awaitedReceipts.set(receipt, resolve);
        timeout = setTimeout(() => reject(notArrived()), patienceMs);
        post();
      });
    } finally {
      clearInterval(retries);
      clearTimeout(timeout);
      this.awaitedReceipts.delete(receipt);
    }
  }

  takeReceipt(receipt: string): void {
    this.awaitedReceipts.get(receipt)?.();
  }
}

export interface HandInKeeper {
  /** Resolves when the hand-in is kept, and only then is the pupil told so. */
  handedIn?(handIn: HandIn): Promise<void>;
}

/** The teacher's end. */
export class Inbox {
  private readonly allowance: Allowance = new Allowance(roomLimits.handInsPerSecond);

  constructor(
    private readonly teacherKey: string,
    private readonly voice: Voice,
    private readonly keeper: HandInKeeper,
  ) {}

  take(sealed: Uint8Array): void {
    if (!this.allowance.take()) return;
    const handIn = readHandIn(keys.unsealAsTeacher(this.teacherKey, sealed));
    if (!handIn) return;
    const confirm = (): void =>
      this.voice.say({ type: "receipt", from: this.voice.id, receipt: handIn.receipt });
    // With no receipt, the pupil is told that it hasn't arrived.
    this.keeper.handedIn?.(handIn).then(confirm, () => {});
  }
}

function tooLargeToHandIn(): UserError {
  const kilobytes = roomLimits.handInBytes / 1024;
  return new UserError(
    words(
      "This project is too large to hand in: the limit is {kilobytes} KB, packed. Download it and give your teacher the file.",
      { kilobytes },
    ),
  );
}

function notArrived(): UserError {
  return new UserError(
    words(
      "Your teacher's computer didn't answer. Check the room code, ask whether the room is open there, and try again.",
    ),
  );
}
