// The helpers that every chip has. Those for arithmetic do the same steps as their twins in
// runtime/language/sized-numbers.ts.
import type { Helpers } from "../targets/helper";

/** The lines between which the helpers stand. */
export const HELPERS_BEGIN = "// ---- Glowbench's helpers ----";
export const HELPERS_END = "// ---- Your program ----";

export const languageHelpers: Helpers = {
  construct: {},
  quotientOf: {
    code: `// Dividing by 0 gives 0.
template <typename T> T quotientOf(T a, T b) {
  if (b == 0) return 0;
  return T(-1) < 0 && b == T(-1) ? T(0UL - a) : T(a / b);
}`,
  },
  remainderOf: {
    code: `// Dividing by 0 leaves everything over.
template <typename T> T remainderOf(T a, T b) {
  if (b == 0) return a;
  return T(-1) < 0 && b == T(-1) ? 0 : a % b;
}`,
  },
  smallerOf: { code: "template <typename T> T smallerOf(T a, T b) { return a < b ? a : b; }" },
  largerOf: { code: "template <typename T> T largerOf(T a, T b) { return a > b ? a : b; }" },
  absoluteOf: {
    code: `template <typename T> T absoluteOf(T x) { return x < 0 ? T(0UL - x) : x; }
// The smallest number stays negative, which an Uno's compiler would rule out.
template <> int32_t absoluteOf(int32_t x) { volatile int32_t size = x < 0 ? 0UL - x : x; return size; }`,
  },
  squareOf: { code: "template <typename T> T squareOf(T x) { return x * x; }" },
  signOf: { code: "template <typename T> int8_t signOf(T x) { return (x > 0) - (x < 0); }" },
  wholePart: {
    code: `// A float that is too large for 32 bits gives 0.
int32_t wholePart(float x) {
  if (!(x >= -2147483648.0f && x < 4294967296.0f)) return 0;
  return x < 0 ? (int32_t)x : (int32_t)(uint32_t)x;
}`,
  },
  powerOf: {
    code: `// Small whole powers are multiplied out, so that 2 to the 3 is 8 and not 7.999.
float powerOf(float base, float exponent) {
  float times = fabsf(exponent);
  if (!(times <= 64 && times == floorf(times))) return powf(base, exponent);
  float result = 1;
  for (uint8_t i = 0; i < times; i++) result *= base;
  return exponent < 0 ? 1 / result : result;
}`,
  },
  rescaled: {
    code: `float rescaled(float x, float fromLow, float fromHigh, float low, float high) {
  return (x - fromLow) * (high - low) / (fromHigh - fromLow) + low;
}`,
  },
  printFloat: {
    needs: ["Serial"],
    code: `// With at most three decimals.
void printFloat(float x) {
  float size = fabsf(x);
  if (!(size < 4294967296.0f)) {
    if (x < 0) Serial.print('-');
    Serial.print(x != x ? F("NaN") : size == INFINITY ? F("Infinity") : F("overflow"));
    return;
  }
  uint32_t units = size;
  uint16_t thousandths = (size - units) * 1000 + 0.5f;
  if (thousandths == 1000) units++, thousandths = 0;
  if (x < 0 && (units || thousandths)) Serial.print('-');
  Serial.print(units);
  if (thousandths) Serial.print('.');
  for (; thousandths; thousandths = thousandths % 100 * 10) Serial.print(thousandths / 100);
}`,
  },
  ListOf: {
    code: `// A list that is written where it is used.
template <typename T, int N> struct ListOf {
  T items[N];
  T* first() { return items; }
};`,
  },
  copyList: {
    include: "string.h",
    code: "template <typename T> void copyList(T& to, T& from) { memcpy((void*)&to, &from, sizeof to); }",
  },
  passing: {
    code: `// Lets a function borrow an object that has just been made.
template <typename T> T& passing(T&& made) { return made; }`,
  },
};
