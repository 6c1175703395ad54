// The blocks as a picture: to save, or on paper.
import { html, render } from "lit";
import { catalogueFor } from "../../blocks/catalogue/catalogue";
import type { WorkspaceJson } from "../../blocks/catalogue/stored";
import { renderBlocksSvg } from "../../blocks/workspace/render-svg";
import { deviceKind } from "../../runtime/devices";
import { UserError } from "../../runtime/words";
import { safeFileName } from "../../src/project/file-names";
import type { Program } from "../../src/project/project";
import type { Workbench } from "../app/workbench";
import { compiler } from "../compiler/compiler";
import { saveFile } from "../widgets/save-file";

const LAYOUT_WIDTH = 1100;
/** Twice as sharp as the screen, within the largest canvas that a tablet allows. */
const SHARPNESS = 2;
const MOST_PIXELS = 16_000_000;
const LONGEST_SIDE = 16_000;

/** One image for each program, or with `eachStack` for each stack, so that pages break between. */
async function draw(program: Program, eachStack: boolean): Promise<HTMLImageElement[]> {
  const { blocks: read, problems } = await compiler.read(program, program.blocks ?? {}, true);
  if (!read) throw new UserError(problems[0].message);
  const stacks = (read.blocks.blocks?.blocks ?? []).map((stack) => ({
    ...stack,
    x: undefined,
    y: undefined,
  }));
  const catalogue = catalogueFor(deviceKind(program.device));
  const groups = eachStack ? stacks.map((stack) => [stack]) : [stacks];
  const images = groups.map((blocks) => {
    const json: WorkspaceJson = { ...read.blocks, blocks: { languageVersion: 0, blocks } };
    const image = new Image();
    image.alt = "";
    image.src = `data:image/svg+xml,${encodeURIComponent(renderBlocksSvg(json, catalogue, LAYOUT_WIDTH))}`;
    return image;
  });
  await Promise.all(images.map((image) => image.decode()));
  return images;
}

export async function savePicture({ project, program }: Workbench): Promise<void> {
  const [image] = await draw(program, false);
  const { width, height } = image;
  const scale = Math.min(
    SHARPNESS,
    Math.sqrt(MOST_PIXELS / (width * height)),
    LONGEST_SIDE / height,
  );
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  saveFile(`${safeFileName(`${project.name} - ${program.id}`)}.png`, await canvas.convertToBlob());
}

export async function printWorksheet({ project }: Workbench): Promise<void> {
  const pictures = await Promise.all(project.programs.map((program) => draw(program, true)));
  document.querySelector(".worksheet")?.remove();
  const sheet = document.body.appendChild(document.createElement("div"));
  sheet.className = "worksheet";
  const sections = project.programs.map(
    ({ id }, i) =>
      html`<h2>${id}</h2>
        ${pictures[i]}`,
  );
  render(
    html`<h1>${project.name}</h1>
      ${sections}`,
    sheet,
  );
  window.addEventListener("afterprint", () => sheet.remove(), { once: true });
  window.print();
}
