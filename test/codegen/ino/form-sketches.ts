/** Sketches by what they are about. Each prints what it works out, and then "end". */
const sketch = (top: string, steps: string) =>
  `#define SHOW(value) Serial.println((long)(value))\n${top}
void setup() {\n  Serial.begin(115200);${steps}\n  Serial.println("end");\n}\nvoid loop() {}\n`;

export const FORMS = {
  "pointers and references": sketch(
    `
struct Spot { byte x; int y; };
byte hits = 250, cells[4] = {1, 2, 3, 4};
int grid[2][3] = {{1, 2, 3}, {4, 5, 6}};
Spot spots[3] = {{1, 10}, {2, 20}, {3, 30}};
Spot *current;
int level = 5;
int &sameLevel = level;
const byte LIMIT = 9;
byte warm[2] = {7, 8}, cool[2] = {5, 6};

void bump(byte *n) { *n += 3; }
void bumpTwice(byte &n) { bump(&n); n++; }
void swap(int &a, int &b) { a ^= b; b ^= a; a ^= b; }
void halves(int whole, byte *high, byte *low = NULL) { *high = whole >> 8; if (low) *low = whole; }
int raised(const int &by) { level += 100; return by; }
int unchanged(const int &n) { return n + 1; }
byte bumped(byte n) { bump(&n); return n; }
byte peekAt(const byte *at) { return *at; }
int total(const byte *from, const byte *to) { int sum = 0; while (from < to) sum += *from++; return sum; }
int highest(Spot *list, byte count) { int most = 0; for (; count--; list++) most = max(most, list->y); return most; }
void flip(bool *on, char *letter, float &part) { *on = !*on; (*letter)++; part /= 4; }
void each(void (*change)(byte *)) { for (byte i = 0; i < 4; i++) change(cells + i); }
int sizes(byte row[], byte (&whole)[4], Spot *spot) { return sizeof(row) * 100 + sizeof(whole) * 10 + sizeof(spot) + sizeof(row) / sizeof(row[0]); }
int next() { static byte calls; bump(&calls); return calls; }`,
    `
  bump(&hits); bumpTwice(hits); SHOW(hits);
  bump(&cells[2]); bumpTwice(cells[3]); bump(cells); SHOW(cells[0] * 100 + cells[2] * 10 + cells[3]);
  bump(&spots[1].x); swap(spots[0].y, grid[1][2]); SHOW(spots[1].x + spots[0].y * 10 + grid[1][2] * 100);
  int a = 1, b = 2;
  swap(a, b); SHOW(a * 10 + b);
  swap(a, a); SHOW(a);
  byte high, low;
  halves(0x1234, &high, &low); halves(0x5678, &high); SHOW(high); SHOW(low);
  SHOW(raised(level)); SHOW(raised(7)); SHOW(unchanged(sameLevel));
  SHOW(bumped(high) + high + peekAt(&LIMIT));
  SHOW(total(cells + 1, &cells[3] + 1));
  byte i = 1;
  byte &second = cells[i];
  int &corner = grid[i][i + 1];
  i++; second = 77; { int grid = 3; corner += grid; } SHOW(cells[1] + cells[2] + grid[1][2]);
  for (byte *p = cells; p != cells + 4; p++) *p = p - cells;
  SHOW(2[cells] + i[cells] + 1[grid][2] + (i - 1)[1[grid]]);
  int *pick = &a; *pick = 40; pick = &b; *pick += a; SHOW(b);
  const byte *palette = a > b ? warm : cool; SHOW(palette[1]);
  SHOW(current == NULL); current = &spots[1]; current->y++; ++current; SHOW(current->y + current[-1].y);
  SHOW(highest(spots, 3));
  Spot copy = spots[1]; bump(&copy.x); SHOW(copy.x * 10 + spots[1].x);
  bool on = false; char letter = 'a'; float part = 10; flip(&on, &letter, part); SHOW(on + letter + part * 2);
  each(bump); SHOW(cells[3]);
  for (const byte &cell : cells) { cells[0] = 50; SHOW(cell); }
  for (byte cell : cells) { bump(&cell); SHOW(cell); }
  for (const Spot spot : spots) { spots[0].y = 0; SHOW(spot.y); }
  SHOW(sizes(cells, cells, &copy) + sizeof(Spot *) + sizeof("four"));
  next(); SHOW(next());
  auto *third = &cells[2]; auto &first = cells[0]; *third = 1; first = 2; SHOW(cells[0] + cells[2]);`,
  ),

  "classes, namespaces and overloads": sketch(
    `
enum mood { CALM, CROSS };
byte mood = CROSS;
int step = 4;
struct Later;
int measure(Later &later);
int measure(Later &);
struct Later { int n; };
int measure(Later &later) { return later.n; }
int stepped(int n, int by = step) { return n + by; }

struct Vec {
  int x, y;
  int length() const { return abs(x) + abs(y); }
  Vec plus(Vec other) const { return {x + other.x, y + other.y}; }
};
class Dial {
 public:
  enum Way { UP, DOWN };
  static const int TOP = 9;
  static int made;
  Dial() : place(1) { made++; }
  Dial(int place) : place(place) { if (place > TOP) return; made += 10; }
  static int twice(int n) { return 2 * n; }
  void turn(Way way) { turn(way == UP ? 1 : -1); }
  void turn(int by);
  void read(int *into) { *into = place + ahead; }
 private:
  int place;
  int ahead = place + 100;
};
int Dial::made = 0;
void Dial::turn(int by) { place += twice(by); }
class Gauge {
 public:
  Gauge(int low) : low(low), marks{1, 2} {}
  int low;
  int high = low + step;
  byte marks[2];
};
struct Pair { int one = 3; int other = one * 2; };

namespace clock {
  int step = 60;
  int ticks;
  void set(int ticks) { clock::ticks = ticks + step + ::step; }
  namespace face { int hands() { return ticks / step; } }
  int later();
}
int clock::later() { return ticks + 1; }
int kind(int) { return 1; }
int kind(long) { return 2; }
int kind(bool) { return 3; }
int kind(byte *) { return 4; }
int kind(Vec, int = 0) { return 5; }
int kind(float) { return 6; }
void (*hook)(int);
void show(int n) { SHOW(n); }`,
    `
  SHOW((mood) - 1); SHOW((mood) + CROSS);
  Later later = {8}; SHOW(measure(later));
  { int step = 100; SHOW(stepped(step)); }
  Vec a = {3, -4}, b = a;
  b.x++; a = a.plus(b); SHOW(a.length() * 100 + b.length());
  Dial one, two(5), three(50), copy = two;
  one.turn(Dial::UP); two.turn(3);
  int reading;
  one.read(&reading); SHOW(reading); two.read(&reading); SHOW(reading); copy.read(&reading); SHOW(reading);
  SHOW(Dial::made + Dial::TOP + Dial::twice(4));
  Gauge gauge(7); SHOW(gauge.high + gauge.marks[1]);
  Pair pair; SHOW(pair.other);
  clock::set(120); SHOW(clock::face::hands() + clock::later());
  { using namespace clock; SHOW(ticks); }
  byte small = 1;
  SHOW(kind(small)); SHOW(kind(70000)); SHOW(kind(small > 0)); SHOW(kind(&small)); SHOW(kind(a)); SHOW(kind(1.5f)); SHOW(kind(HIGH));
  hook = show; hook(3);`,
  ),

  "unions, bit fields and what C++ leaves open": sketch(
    `
int early();
extern int further;
int first = early();
int second = first + further;
int count = 5;
int further = 20;
const int fixed = early();
int third = second + 1;
int table[2] = {third, early()};
int early() { static int calls = 100; return calls++ + count + third; }

enum Team { RED_TEAM, BLUE_TEAM, GREEN_TEAM, GOLD_TEAM };
union Signal {
  struct { byte state : 2; bool lit : 1; int8_t lean : 3; };
  byte whole;
};
union Word { unsigned int all; struct { byte low, high; } bytes; };
struct Flags { byte level : 3; int turn : 4; Team team : 2; bool on : 1; byte rest; };
struct Step { byte next, worth; };
Step steps[3] = {{1, 10}, {2, 20}, {0, 30}};
volatile int zero = 0;

int next() { return ++count; }
int digits(int a, int b, int c) { return a * 100 + b * 10 + c; }`,
    `
  SHOW(first); SHOW(second); SHOW(fixed); SHOW(third); SHOW(table[0] + table[1]);
  Signal signal = {.whole = 0xC0};
  signal.state = 7; signal.lit = 2; signal.lean = -2; SHOW(signal.whole);
  signal.state++; signal.lean -= 3; SHOW(signal.state + signal.lit + signal.lean); SHOW(signal.whole);
  Word word = {0x1234}; word.bytes.low += 0xF0; SHOW(word.all); SHOW(word.bytes.high);
  Flags flags = {9, 9, GOLD_TEAM, true, 3};
  flags.level += 7; flags.turn--; SHOW(flags.level - 1); SHOW(flags.turn); SHOW(flags.team); SHOW(sizeof(flags) + sizeof(word));
  Step now = steps[0]; now = steps[now.next]; SHOW(now.worth);
  count = 0;
  SHOW(digits(next(), next(), next()));
  int mixed = digits(0, next(), count); SHOW(mixed); SHOW(digits(count, next(), 0));
  for (int i = 0; digits(next(), 0, next()) < 1200; i++) SHOW(i);
  byte none = zero, some = zero + 7;
  SHOW(7 / zero); SHOW(-7 / zero); SHOW(7U / zero); SHOW(70000 / zero); SHOW(some / none); SHOW(7 % zero);`,
  ),
};
