// Asks how some devices are to stand, and how large the hall is.
import { html } from "lit";
import { limits } from "../../runtime/limits";
import { hallOf } from "../../runtime/world/hall";
import type { Spot } from "../../runtime/world/spots";
import { say } from "../../speech/reader";
import { arranged, withHall } from "../../src/project/crowds";
import { spotsOf, standersOf } from "../../src/project/floor-places";
import { newSeed } from "../running/restarts";
import { cancelButton, showDialog } from "../widgets/dialog";
import { fieldsOf } from "../widgets/form-fields";
import type { Workbench } from "../workbench/workbench";
import { crowdForm } from "./crowd-form";
import { fitOnFloor, formationFields, formationIn, metresField } from "./formation-fields";

function spotsNow({ project, bench }: Workbench): Map<string, Spot> {
  return new Map([...spotsOf(project)].map(([id, saved]) => [id, bench.floor.spotOf(id) ?? saved]));
}

export function arrangeDevices(workbench: Workbench, ids: ReadonlySet<string>): Promise<void> {
  return showDialog(say("Arrange {count} devices", { count: ids.size }), (close) => {
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const fields = fieldsOf(event);
      const formation = formationIn(fields, newSeed());
      const spots = arranged(spotsNow(workbench), ids, formation, workbench.project.floor?.size);
      if (!fitOnFloor(spots.values(), fields)) return;
      close();
      workbench.bench.floor.place(spots);
    };
    const content = html`${formationFields()}
      <div class="actions">
        ${cancelButton(close)}
        <button class="button primary">${say("Arrange them")}</button>
      </div>`;
    return crowdForm(content, submit);
  });
}

export function sizeHall({ project, store }: Workbench): Promise<void> {
  const { left, top, right, bottom } = hallOf(standersOf(project), project.floor?.size);
  const [width, depth] =
    project.floor?.size ??
    [right - left, bottom - top].map((metres) => Math.min(Math.ceil(metres), limits.floorMetres));
  return showDialog(say("The size of the hall"), (close) => {
    const resize = (size?: readonly [number, number]): void => {
      close();
      store.edit((now) => withHall(now, size));
    };
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const fields = fieldsOf(event);
      resize([fields.width.valueAsNumber, fields.depth.valueAsNumber]);
    };
    const content = html`<p>
        ${say("Wanderers stay inside the hall. The smaller it is, the more often they meet.")}
      </p>
      ${metresField(say("Width in metres"), "width", width, 1, limits.floorMetres)}
      ${metresField(say("Depth in metres"), "depth", depth, 1, limits.floorMetres)}
      <div class="actions">
        <button type="button" class="button" @click=${(): void => resize()}>
          ${say("Fit it to the devices")}
        </button>
        <span class="spacer"></span>
        ${cancelButton(close)}
        <button class="button primary">${say("OK")}</button>
      </div>`;
    return crowdForm(content, submit);
  });
}
