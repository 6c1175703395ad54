/** Three passes of a tile: alone; clicked, with a neighbour on face 2 that says 9; alone again. */
export const TILE = `
#define FACE_COUNT 6
#define FOREACH_FACE(f) for (uint8_t f = 0; f < FACE_COUNT; f++)
typedef Printer ServicePortSerial;
int pass;
struct Timer {
  uint32_t end;
  Timer() {}
  bool isExpired() { return end == 0; }
};
bool buttonSingleClicked() { return pass == 1; }
bool isValueReceivedOnFaceExpired(uint8_t face) { return pass != 1 || face != 2; }
bool didValueOnFaceChange(uint8_t face) { return pass == 1 && face == 2; }
uint8_t getLastValueReceivedOnFace(uint8_t) { return 9; }
void loop();
int main() { for (setup(); pass < 3; pass++) loop(); }
`;
