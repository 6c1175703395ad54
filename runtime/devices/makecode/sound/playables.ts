// The things that `music.play` can play.
import type { Task } from "../../../kernel/task";
import { allocate, sizes } from "../../../language/values";
import { words } from "../../../words";
import type { Board } from "../board";
import {
  MelodyArrayReader,
  MelodyBufferReader,
  melodyOptions,
  MelodyStringReader,
  type MelodyReader,
} from "./melody-readers";

export const playbackModes = { UntilDone: 0, InBackground: 1, LoopingInBackground: 2 } as const;

/** Accounts for a small object that the program is given, and hands it on. */
export function kept<T>(board: Board, object: T): T {
  allocate(board, sizes.closure);
  return object;
}

export class Playable {
  stopped: boolean = false;

  *play(board: Board, mode: number): Task {
    if (mode === playbackModes.UntilDone) yield* this.playUntilDone(board);
    else if (mode === playbackModes.InBackground)
      board.inBackground(() => this.playUntilDone(board));
    else this.loop(board);
  }

  loop(board: Board): void {
    this.stopped = false;
    board.musician.looping.add(this);
    board.inBackground(() => this.repeat(board));
  }

  protected *playUntilDone(board: Board): Task {
    board.warn("sound", words("This sound is empty."));
    yield board.ticks(0);
  }

  private *repeat(board: Board): Task {
    while (!this.stopped) yield* board.musician.round(this.play(board, playbackModes.UntilDone));
  }
}

export class TonePlayable extends Playable {
  constructor(
    public pitch: number,
    public duration: number,
  ) {
    super();
  }

  protected override *playUntilDone(board: Board): Task {
    yield* board.musician.playTone(this.pitch, this.duration);
  }
}

export class SoundExpression extends Playable {
  constructor(readonly notes: string) {
    super();
  }

  override *play(board: Board, mode: number): Task {
    if (mode === playbackModes.LoopingInBackground) this.loop(board);
    else yield* board.speaker.playEffect(this.notes, mode === playbackModes.UntilDone);
  }
}

export class MelodyPlayable extends Playable {
  /** As in MakeCode, it is not rewound: a melody that has ended is silent when played again. */
  private readonly reader: MelodyReader;

  constructor(
    notes: string | readonly string[] | Uint8Array,
    private readonly tempo?: number,
  ) {
    super();
    if (typeof notes === "string") this.reader = new MelodyStringReader(notes, true);
    else if (notes instanceof Uint8Array) this.reader = new MelodyBufferReader(notes);
    else this.reader = new MelodyArrayReader(notes);
  }

  override *play({ musician }: Board, mode: number): Task {
    if (this.tempo) musician.setTempo(this.tempo);
    if (mode === playbackModes.InBackground) {
      musician.start(this.reader, melodyOptions.OnceInBackground);
    } else if (mode === playbackModes.LoopingInBackground) {
      musician.start(this.reader, melodyOptions.ForeverInBackground);
    } else {
      musician.start(this.reader, melodyOptions.Once);
      yield* musician.waitForEnd();
    }
  }
}
