import type { TemplateResult } from "lit";
import { say } from "../../speech/reader";
import { textButton } from "../widgets/buttons";
import { attempt } from "../widgets/failures";
import type { Workbench } from "../workbench/workbench";

/** Stands beside the leads, since both are clipped to pins. */
export function partsButton(workbench: Workbench): TemplateResult {
  const open = (): void =>
    void attempt(async () => (await import("../parts/parts-dialog")).open(workbench));
  return textButton("add", say("Parts"), open, "small");
}
