import type { Category, Declaration } from "../api/declaration";
import type { Extensions, Package } from "../api/package";
import type { DeviceKind } from "../kernel/device-kind";

/**
 * What one program may call. The checker, the blocks, the toolbox, completion and the reference
 * derive from it, and keep what they derive for as long as it lives.
 */
export interface Environment {
  readonly kind: DeviceKind;
  /** In the order in which they run. */
  readonly packages: readonly Package[];
  /** The kind's, then the packages'. */
  readonly api: readonly Declaration[];
  readonly categories: readonly Category[];
  /** With the kind's id, all that a worker needs to make the same environment. */
  readonly extensions?: Extensions;
}

export function environmentWith(kind: DeviceKind, packages: readonly Package[]): Environment {
  const all = [kind, ...packages];
  const categories = all.flatMap((each) => each.categories);
  return {
    kind,
    packages,
    api: all.flatMap(({ api }) => api),
    // A package that adds to a drawer leaves it as it is.
    categories: categories.filter((one) => categories.find(({ id }) => id === one.id) === one),
  };
}
