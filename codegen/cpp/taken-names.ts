// The names that C++ and the chips' cores have taken.
import { chips } from "../devices/chips";
import type { Chip } from "../targets/chip";

const KEYWORDS = `alignas alignof and and_eq asm auto bitand bitor bool break case catch char class
char8_t char16_t char32_t
compl concept const const_cast consteval constexpr constinit continue co_await co_return co_yield
decltype default delete do double dynamic_cast else enum explicit export extern false float for
friend goto if inline int long main mutable namespace new noexcept not not_eq nullptr operator or
or_eq private protected public register reinterpret_cast requires return short signed sizeof static
static_assert static_cast std struct switch template this thread_local throw true try typedef typeid
typename typeof union unsigned using virtual void volatile wchar_t while xor xor_eq`;

const sets = new WeakMap<Chip, ReadonlySet<string>>();

function takenOn(chip: Chip): ReadonlySet<string> {
  if (!sets.has(chip)) sets.set(chip, new Set(`${KEYWORDS} ${chip.coreNames}`.split(/\s+/)));
  return sets.get(chip)!;
}

/** Without a chip, on any of them. `setup` and `loop` are the sketch's own, and don't count. */
export function isTaken(name: string, chip?: Chip): boolean {
  const family = name.replace(/_.*/, "_*");
  return (chip ? [chip] : chips).map(takenOn).some((names) => names.has(name) || names.has(family));
}
