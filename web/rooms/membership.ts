// The room that this tab is in. It outlasts projects and reloads.
import type { Project } from "../../src/project/project";
import { toLinkHash } from "../../src/project/share-link";
import { randomId } from "../../src/rooms/keys";
import { Room } from "../../src/rooms/room";
import { addressForPage, ownBroker } from "../cloud/address";
import { keepHandIn } from "../marking/class-list";
import { Signal } from "../widgets/signal";
import { recall, remember, type Membership } from "./saved";

export const roomChanged: Signal = new Signal();
export const waveHeard: Signal<string> = new Signal();

let room: Room | undefined;

export function currentRoom(): Room | undefined {
  return room;
}

/** Throws a `UserError` if this page can't open the broker's address. */
export function enterRoom(membership: Membership): void {
  const address = addressForPage(membership.broker);
  void room?.leave();
  room = new Room(address, membership, {
    changed: (): void => roomChanged.emit(),
    heard: (wave): void => waveHeard.emit(wave),
    handedIn: keepHandIn,
  });
  remember("membership", membership);
  if (membership.teacherKey) remember("teacherKey", membership.teacherKey);
  roomChanged.emit();
}

export function leaveRoom(): void {
  void room?.leave();
  room = undefined;
  remember("membership", undefined);
  roomChanged.emit();
}

/** A second hand-in under one name, from one tab, takes the place of the first. */
export function handIn(name: string, project: Project): Promise<void> {
  const before = recall("pupil");
  const id = before?.name === name ? before.id : randomId();
  remember("pupil", { id, name });
  return room!.handIn({ pupil: id, name, link: toLinkHash(project) });
}

/** The one that `serve --broker` or a static host's rooms.json names, else the embedded one. */
export async function schoolBroker(): Promise<string> {
  const settings = (await fetch("rooms.json")
    .then((response) => response.json())
    .catch(() => undefined)) as { broker?: unknown } | undefined;
  return typeof settings?.broker === "string" ? settings.broker : ownBroker();
}

const before = recall("membership");
if (before) enterRoom(before);
