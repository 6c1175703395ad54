// Runs benches in a process of its own, and prints what that cost. kernel.ts bundles and starts it.
import fs from "node:fs";
import type { Bench } from "../../runtime/kernel/bench";
import type { BenchPlan, Input } from "../../runtime/kernel/plan";
import { createBench } from "../../runtime/session";
import { inEnglish } from "../../speech/speaker";
import { hunt, judgeFor } from "../../src/checks/hunt";
import type { Check } from "../../src/project/project";
import { Runner } from "../../src/run/runner";

export type Job = { readonly plan: BenchPlan } & (
  | { readonly inputs: readonly Input[]; readonly until: number; readonly warm?: boolean }
  | { readonly check: Check; readonly seeds: number }
);

export interface Cost {
  /** The fastest of a few runs, on all threads. */
  readonly cpuMs: number;
  /** What the bench holds at its end. */
  readonly bytes: number;
  readonly serial: readonly string[];
}

const RUNS = 3;

/** The engine drops its optimised code with the last bench, unless one is kept here. */
const kept: Bench[] = [];

function heapBytes(): number {
  gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function cpuMsSince(started: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1000;
}

async function costOf(job: Job): Promise<Cost> {
  const heapBefore = heapBytes();
  const started = process.cpuUsage();
  if ("check" in job) {
    const { failed } = await hunt([judgeFor(new Runner(), job.plan)], job.check, job.seeds);
    if (failed === job.seeds) throw new Error("Every run failed, so they may have ended early.");
    return { cpuMs: cpuMsSince(started), bytes: 0, serial: [] };
  }
  const bench = createBench(job.plan, job.inputs);
  bench.runUntil(job.until);
  const cpuMs = cpuMsSince(started);
  if (job.warm && kept.length === 0) kept.push(bench);
  const bytes = heapBytes() - heapBefore;
  for (const { error } of bench.devices.values())
    if (error) throw new Error(inEnglish(error.message));
  return { cpuMs, bytes, serial: bench.serial.since().map(({ text }) => text) };
}

const job = JSON.parse(fs.readFileSync(0, "utf8")) as Job;
const costs: Cost[] = [];
while (costs.length < RUNS) costs.push(await costOf(job));
console.log(JSON.stringify({ ...costs[0], cpuMs: Math.min(...costs.map(({ cpuMs }) => cpuMs)) }));
