// Runs benches in a process of its own, and prints what that cost. kernel.ts bundles and starts it.
import fs from "node:fs";
import type { BenchPlan, Input } from "../../runtime/kernel/plan";
import { createBench, problemsOn } from "../../runtime/session";

export interface Job {
  readonly plan: BenchPlan;
  readonly inputs: readonly Input[];
  /** Virtual milliseconds. */
  readonly until: number;
}

export interface Cost {
  /** The fastest of a few runs, on all threads. */
  readonly cpuMs: number;
  /** What the bench holds at its end. */
  readonly bytes: number;
  readonly messages: number;
  readonly serial: readonly string[];
}

const RUNS = 3;

function heapBytes(): number {
  gc!();
  return process.memoryUsage().heapUsed;
}

function costOf({ plan, inputs, until }: Job): Cost {
  const heapBefore = heapBytes();
  const started = process.cpuUsage();
  const bench = createBench(plan, inputs);
  bench.runUntil(until);
  const { user, system } = process.cpuUsage(started);
  const bytes = heapBytes() - heapBefore;
  const [problem] = problemsOn(bench);
  if (problem) throw new Error(problem.message.en);
  return {
    cpuMs: (user + system) / 1000,
    bytes,
    messages: bench.messages.count,
    serial: bench.serial.since().map(({ text }) => text),
  };
}

const job = JSON.parse(fs.readFileSync(0, "utf8")) as Job;
const costs = Array.from({ length: RUNS }, () => costOf(job));
console.log(JSON.stringify({ ...costs[0], cpuMs: Math.min(...costs.map(({ cpuMs }) => cpuMs)) }));
