// The compiler worker's answers for those who write a package.
import { definitionOf } from "../../codegen/authoring/definition";
import { problemsOfPackage } from "../../codegen/frontend/check";
import type { Extensions } from "../../runtime/api/package";
import { environmentOf } from "../../runtime/environment";
import type { Place, Problem } from "../../runtime/problem";
import { UserError, type Words } from "../../runtime/words";
import { candidatesIn, makeBlocks } from "../../src/own-blocks/make";
import { takeBack } from "../../src/own-blocks/take-back";
import { lackedByMakeCode } from "../../src/own-blocks/portability";

export interface Refused {
  readonly refusal: Words;
}

/** An error loses its words on the way out of a worker. */
function refusing<A extends unknown[], T>(work: (...args: A) => T): (...args: A) => T | Refused {
  return (...args) => {
    try {
      return work(...args);
    } catch (error) {
      if (error instanceof UserError) return { refusal: error.words };
      throw error;
    }
  };
}

export const authoring = {
  candidatesIn,
  makeBlocks: refusing(makeBlocks),
  takeBack: refusing(takeBack),
  lackedByMakeCode,
  definitionOf: (name: string, device: string, extensions: Extensions): Place | undefined =>
    definitionOf(name, environmentOf({ device }, extensions)),
  problemsOfPackage(key: string, device: string, extensions: Extensions): Problem[] {
    const environment = environmentOf({ device }, extensions);
    const one = environment.packages.find((each) => each.key === key);
    return one ? problemsOfPackage(one, environment) : [];
  },
};

export type Authoring = typeof authoring;
