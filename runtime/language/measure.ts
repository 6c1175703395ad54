// Counts the memory that a program can reach, by the sizes in values.ts and so alike in all engines.
import type { Device } from "../kernel/device";
import { FIBER_BYTES } from "../kernel/fiber";
import { limits } from "../limits";
import { isProgramObject } from "./objects";
import { sizes } from "./values";

/** A function of the program's that uses variables of the code around it. */
export interface Closure {
  captured?: () => readonly unknown[];
}

export function capturesOf(closure: Closure): readonly unknown[] {
  try {
    return closure.captured?.() ?? [];
  } catch {
    // One of them was never made, because a `switch` jumped over it.
    return [];
  }
}

export function measure(device: Device, globals: readonly unknown[]): number {
  const { fibers, heldByNatives } = device.scheduler;
  const seen = new Set<unknown>();
  let bytes = fibers.size * FIBER_BYTES;
  const reach = (value: unknown): void => {
    if (typeof value === "string") bytes += value.length;
    else if (typeof value === "function" || (typeof value === "object" && value)) seen.add(value);
  };
  [...globals, ...heldByNatives.values(), ...device.holdings()].forEach(reach);
  for (const { frames, depth, callback } of fibers) {
    reach(callback);
    frames.length = Math.min(frames.length, depth + 1);
    for (const frame of frames) frame?.forEach(reach);
  }
  for (const value of seen) {
    if (bytes > limits.memoryBytes) break;
    if (typeof value === "function") {
      bytes += sizes.closure;
      capturesOf(value as Closure).forEach(reach);
    } else if (Array.isArray(value)) {
      bytes += sizes.object + sizes.slot * value.length;
      for (const item of value) reach(item);
    } else if (ArrayBuffer.isView(value)) {
      bytes += sizes.object + value.byteLength;
    } else {
      // A native object may lead to the whole bench, so only the data right in it counts.
      const isOwn = isProgramObject(value);
      bytes += sizes.object;
      for (const [key, field] of Object.entries(value as Record<string, unknown>)) {
        bytes += sizes.slot + (isOwn ? key.length : 0);
        if (isOwn || typeof field !== "object" || ArrayBuffer.isView(field)) reach(field);
      }
    }
  }
  return bytes;
}
