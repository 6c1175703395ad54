import type { PropertyValues, TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { DeviceLayer, PictureContext, SharedPicture } from "../devices/picture";
import { Camera } from "../surface/camera";
import { Surface } from "../surface/surface";
import { LightElement } from "../widgets/light-element";

/** Lays the devices of one kind on a surface, and keeps that in step with the project. */
@customElement("shared-picture")
export class SharedPictureElement extends LightElement {
  @property({ attribute: false }) picture!: SharedPicture;
  @property({ attribute: false }) context!: PictureContext;

  private layer!: DeviceLayer;
  private surface!: Surface;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { picture, context } = this;
    const { bench, devices, marked } = context;
    const before = changed.has("context") ? changed.get("context") : context;
    const isNew = changed.has("picture") || before?.bench !== bench;
    if (isNew) {
      this.layer = picture.layer(bench);
      this.surface = new Surface([this.layer], new Camera(() => picture.framing));
    }
    const isSame =
      before?.devices.length === devices.length &&
      devices.every((device, i) => device === before.devices[i]);
    if (isNew || !isSame) {
      this.layer.show(devices);
      this.surface.takeThings();
    }
    this.surface.mark(marked);
  }

  protected override render(): TemplateResult {
    return this.picture.render(this.context, this.surface, this.layer);
  }
}
