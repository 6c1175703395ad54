// The namespace that holds a package's drawer.
import ts from "typescript";
import { annotationsOf } from "../frontend/annotations";

export type Home = ts.ModuleDeclaration & { readonly body: ts.ModuleBlock };

/** The first one with annotations, or else the first. */
export function homeIn(files: readonly ts.SourceFile[]): Home | undefined {
  const spaces = files
    .flatMap(({ statements }) => [...statements])
    .filter((each): each is Home => ts.isModuleDeclaration(each) && ts.isModuleBlock(each.body!));
  return spaces.find((each) => annotationsOf(each).size > 0) ?? spaces.at(0);
}
