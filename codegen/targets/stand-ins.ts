// What the translation reads in place of the cores' macros that it can't take as they are.

export const EVERYWHERE = `PROGMEM
F(text) text
pgm_read_byte(at) (uint8_t)__bytesOf(*(at), 1)
pgm_read_byte_near(at) (uint8_t)__bytesOf(*(at), 1)
pgm_read_word(at) (uint16_t)__bytesOf(*(at), 2)
pgm_read_word_near(at) (uint16_t)__bytesOf(*(at), 2)
pgm_read_dword(at) (uint32_t)__bytesOf(*(at), 4)
bitSet(value, n) ((value) |= 1UL << (n))
bitClear(value, n) ((value) &= ~(1UL << (n)))
bitToggle(value, n) ((value) ^= 1UL << (n))
bitWrite(value, n, on) ((on) ? bitSet(value, n) : bitClear(value, n))
_BV(n) (1 << (n))
radians(angle) ((angle) * 0.017453292519943295)
degrees(angle) ((angle) * 57.29577951308232)
EVERY_N_MILLISECONDS(period) if (__every(period))
EVERY_N_MILLIS(period) if (__every(period))
EVERY_N_SECONDS(period) if (__every((period) * 1000UL))
UINT8_MAX 255
INT16_MAX 32767
INT32_MAX 2147483647L
LONG_MAX 2147483647L
UINT32_MAX 4294967295UL
ULONG_MAX 4294967295UL`;

export const ON_AVR = `${EVERYWHERE}\nINT_MAX 32767\nUINT_MAX 65535U\nUINT16_MAX 65535U`;
