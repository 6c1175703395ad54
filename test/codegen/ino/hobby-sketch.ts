/** The C++ that hobbyists write. It prints what it works out, and then "end". */
export const HOBBY = String.raw`
#include <Arduino.h>
#define COUNT 3
#define SECONDS 2 + 3
#define TWICE(x) ((x) * 2)
#define SHOW(name) Serial.print(#name " = "); \
  Serial.println(name)
#define GLUE(a, b) a##b
#if defined(ESP8266) || COUNT < 3
#include <ESP8266WiFi.h>
#elif COUNT == 3
const int chosen = 1;
#else
#error no
#endif

enum class Mode : uint8_t { Off, On = 5, Count };
enum { NORTH = -1, SOUTH };
typedef struct { byte x, y; } Spot;
struct Player { int score = 10; Spot at; byte marks[2]; };
using Score = unsigned long;

class Counter {
 public:
  Counter(byte step = 1) : total(this->step * 100), step(step) {}
  void tick() { total += step; if (total > 250) reset(); }
  byte read();
 private:
  void reset() { this->total = 0; }
  byte step, total;
};
byte Counter::read() { return total; }

const byte table[2][COUNT] PROGMEM = {{1, 2, 3}, {4}};
int flat[][2] = {1, 2, 3};
Player players[2];
Counter slow, fast(2);
const char* names[] = {"Ada", "Bo"};
Mode mode = Mode::Off;
int function = 1, let = 2, Math = 3, in = 4;
float ratio = 1 / 2;

int next() { static byte calls = 254; return ++calls; }
int once(int n) { static int first = n * 2; return first; }
void grow(Player& player, int by = 7) { player.score += by; }
void move(Spot* spot) { spot->x--; }
int sum(Spot spot) { spot.x += 1; return spot.x + spot.y; }
Spot mirrored(const Spot& spot) { return {spot.y, spot.x}; }
void fill(byte list[], byte length) { for (byte i = 0; i < length; i++) list[i] = i * 200; }
byte score(bool won) { byte score = won; score += won; return score; }
int apply(int (*change)(int), int n) { return change(n); }

void setup() {
  Serial.begin(115200);
  while (!Serial) {}
  Serial.println(SECONDS * 2 + TWICE(COUNT + 1) + chosen);
  int GLUE(my, Age) = 60 * 500;
  SHOW(myAge);
  Serial.println(next()); Serial.println(next());
  Serial.println(once(4) + once(5));
  int lowest = min(next(), 100);
  Serial.println(lowest);
  grow(players[0]); grow(players[0], 1);
  players[1] = players[0];
  players[0].at.x = 9;
  move(&players[1].at);
  Player copy = players[1];
  copy.score = 0;
  Serial.print(players[1].score); Serial.print(' '); Serial.print(players[1].at.x); Serial.print(F(", ")); Serial.println(copy.at.x);
  Spot spot = {3, 4};
  Serial.println(sum(spot) + spot.x);
  spot = mirrored(spot);
  Serial.println(spot.x * 10 + spot.y);
  fill(copy.marks, sizeof(copy.marks));
  for (byte mark : copy.marks) Serial.println(mark);
  for (auto& mark : copy.marks) mark += 100;
  for (Player each : players) each.score = 0;
  for (auto& each : players) each.score++;
  Serial.println(copy.marks[1] + players[0].score);
  for (int i = 0, j = 40; i < j; i += 20, j--) { slow.tick(); fast.tick(); }
  Serial.println(slow.read() + fast.read());
  Serial.println(pgm_read_byte(&table[0][2]) + flat[1][0] + flat[1][1] + sizeof(flat) / sizeof(flat[0]) + sizeof(long));
  for (const char* name : names) Serial.println(name);
  mode = static_cast<Mode>((int)mode + 5);
  switch (mode) {
    case Mode::On: Serial.println("on");
    case Mode::Off: { byte late = (byte)Mode::Count; Serial.println(late + NORTH + SOUTH); break; }
    default: break;
  }
  Score then = 5;
  Serial.println(3 - then);
  Serial.println(-1 < then);
  Serial.println(function + let + Math + in + score(true) + apply(once, 1));
  { Serial.println(in); int in = 8; Serial.println(in); }
  byte flags = 0;
  bitSet(flags, 7); bitWrite(flags, 1, in); bitClear(flags, 0);
  Serial.println(flags);
  do { flags >>= 1; if (flags & 1) continue; } while (flags > 9);
  Serial.println(flags % 5 ? flags : -flags);
  Serial.println((int)(ratio * 10 + 7 / 2.0 * 10 + round(2.5) + floor(-1.5) + sqrt(16)));
  Serial.println("end");
}

void loop() {}
`;
