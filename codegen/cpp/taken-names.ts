// The names that C++, the C library, the chips' headers, the Arduino cores and blinklib have taken.

const KEYWORDS = `alignas alignof and and_eq asm auto bitand bitor bool break case catch char class
compl concept const const_cast consteval constexpr constinit continue co_await co_return co_yield
decltype default delete do double dynamic_cast else enum explicit export extern false float for
friend goto if inline int long main mutable namespace new noexcept not not_eq nullptr operator or
or_eq private protected public register reinterpret_cast requires return short signed sizeof static
static_assert static_cast std struct switch template this thread_local throw true try typedef typeid
typename typeof union unsigned using virtual void volatile wchar_t while xor xor_eq`;

const C_LIBRARY = `abort abs access alarm alloca assert atexit atof atoi atol bcmp bcopy bsearch bzero
calloc clearerr clearerror cli clock close ctime daylight difftime div dtostre dtostrf dup errno exit
fclose fdevopen fdopen feof ferror fflush ffs ffsl ffsll fgetc fgetpos fgets fileno fopen fork fputc
fputs fread free freopen fseek fsetpos ftell fwrite getc getchar getenv gets index isalnum isalpha
isascii isblank iscntrl isdigit isgraph islower isprint ispunct isspace isupper isxdigit itoa kill labs
ldiv link localtime ltoa malloc memccpy memchr memcmp memcpy memmem memmove memrchr memset mktime nice
offsetof open pause perror pipe putc putchar puts qsort raise rand rand_r random random_r read realloc
remove rename reti rewind rindex sei select setbuf setstate setvbuf signal sleep srand srandom stderr
stdin stdout sync system time timezone tmpfile tmpnam toascii tolower toupper truncate uint ulong
ultoa ungetc ushort utoa wait write BUFSIZ DECIMAL_DIG EOF FILE INFINITY NAN NULL`;

const ARDUINO = `AVR BIN CHANGE DEC DEFAULT DISPLAY DUMMY ESP ESP8266 EULER EXTERNAL F FAIL FALLING FPSTR
HALF_PI HEX HIGH HardwareSerial INPUT INTERNAL LOW LSBFIRST LookaheadMode MISO MOSI MSBFIRST OCT OK
BUSY CANCEL PENDING STATUS LOCAL ONHIGH ONLOW OUTPUT PI PROGMEM PSTR Print Printable RISING SCK SCL SDA
SERIAL SPECIAL SS RX TX TRUE FALSE Serial ServicePortSerial Stream String StringSumHelper TWO_PI
DEG_TO_RAD RAD_TO_DEG analogInPinToBit analogInputToDigitalPin analogReference analogWriteFreq
analogWriteRange attachInterrupt bitClear bitSet bitToggle bitWrite boolean byte degrees
detachInterrupt init initVariant interrupts isAlpha isAlphaNumeric isAscii isControl isDigit isGraph
isHexadecimalDigit isLowerCase isPrintable isPunct isSpace isUpperCase isWhitespace makeWord max
microsecondsToClockCycles min noInterrupts noTone panic pulseIn pulseInLong radians serialEvent
serialEventRun shiftIn shiftOut sq toAscii toLowerCase toUpperCase tone word yield`;

const BLINKLIB = `COUNT_OF FOREACH_FACE USER_VOLATILE BOTH_VOLATILE BIOS_VOLATILE computePacketChecksum
hasWarmWokenFlag mainx now oddParity reset_warm_sleep_timer restorePixels run savePixels
savedPixelBuffer stackwatcher stackwatcher_intact statckwatcher_init
updateNow viralButtonPressLockoutTimer
viralButtonPressSendOnFaceBitflags viralPostponeWarmSleep warm_sleep_time b_m16_interleave`;

const REGISTERS = `ACBG ACD ACI ACIC ACIE ACME ACO ACSR ADATE ADC ADCH ADCL ADCSRA ADCSRB ADCW ADEN ADIE
ADIF ADLAR ADMUX ADSC ASSR BLBSET BODS BODSE BORF CLKPCE CLKPR CPHA CPOL DORD EEAR EEARH EEARL EECR EEDR
EEMEM EEMPE EEPE EERE EERIE EICRA EIFR EIMSK EMPTY_INTERRUPT EXCLK EXTRF E2END E2PAGESIZE FLASHEND
FUSEMEM FUSES GTCCR ISR IVCE IVSEL LOCKBITS LOCKMEM MCUCR MCUSR MONDR MSTR OSCCAL PCICR PCIFR PGERS
PGWRT PORF PRADC PRR PRSPI PRTWI PSRASY PSRSYNC PUD RAMEND RAMSTART RWWSB RWWSRE SE SELFPRGEN SIGNAL
SIGRD SMCR SP SPCR SPDR SPE SPH SPIE SPIF SPL SPMCSR SPMEN SPMIE SPSR SREG TSM TWAMR TWAR TWBR TWCR TWDR
TWEA TWEN TWGCE TWIE TWINT TWSR TWSTA TWSTO TWWC WCOL WDCE WDE WDIE WDIF WDRF WDTCSR XH XL XRAMEND
XRAMSIZE YH YL ZH ZL ACOE ACSRB E2SIZE E2START FLASHSTART RAMSIZE RXS RXSIE SFDE`;

const names = new Set([KEYWORDS, C_LIBRARY, ARDUINO, BLINKLIB, REGISTERS].join(" ").split(/\s+/));

/** Whole families. A name that only looks like a member is changed too, which does no harm. */
const FAMILIES = [
  /^(a?(sin|cos|tan)h?|atan2|cbrt|ceil|copysign|erfc?|exp(2|m1)?|fabs|fdim|floor|fma|fmax|fmin|fmod|frexp|[lt]?gamma|hypot|isfinite|isinf|isnan|finite|ldexp|log(2|10|1p|b)?|l*rint|l*round|modf|nan|pow|remainder|signbit|sqrt|square|trunc|[jy][01n])[fl]?$/,
  /^v?(f|s|sn)?(printf|scanf)$/,
  /^str(n?(case|cat|cmp|cpy|len)|chr|coll|cspn|dup|error|l[cw]|pbrk|rchr|rev|sep|spn|str|to[dkflu]|upr|xfrm)/,
  /^(eeprom|pgm|fdev|va|bit_is|loop_until|digital_pin|port_to|blinkbios|sp_serial|timer[012]|ets|os|esp|system|wifi)_/,
  /^(digitalPin|clockCycles|port\w+Register$)/,
  /_(t|h|H_|P|PF|rP|vect|vect_num|vect_size)$/,
  /^(A|AS|DD|PIN|PORT|ACIS|AD(C|C[HL]|PS|TS)|AIN|B|CAL|CLKPS|COM|CS|D|DDR?[B-E]|DEVID|OSCCAL|DIDR|DOR|EE(AR|DR|PM)|FE|FOC|GPIOR?|IC(ES|F|IE|NC|R)|INTF?|ISC|MPCM|MUX|OC(F|IE|R))\d/,
  /^(P[B-E]|PC(IE|IF|INT|MSK)|(PIN|PORT)[B-E]|PR(TIM|USART)|REFS|[RT]X(B|C|CIE|EN)|SM|SP(DR|I|R)?|T(CCR|CNT?|CR|IFR|IMER|IMSK|OIE|OV)|WDP|WGM)\d/,
  /^(TW(AM?|BR|D|PS|S)|U|UBRR|UC(PHA|POL|SR|SZ)|UD(ORD|R|RE|RIE)|UMSEL|UP[EM]|USBS|HAVE_HWSERIAL)\d/,
  /^(DDR|PIN|PORT|P)[A-L]$/,
  /^(PRI|SCN)[diouxX]/,
  /^(ARDUINO|AVR|BLINKBIOS|BLINKLIB|DTOSTR|ETS|F|FDEV|[EHL]?FUSE|FUNCTION|INPUT|ISR|LOCKBITS|M|NOT|OUTPUT|PIXELCOLOR|SEEK|SERIAL|SIG|SKIP|SLEEP_MODE|SPM|SREG|USB|WAKEUP)_/,
  /^(U?INT(\d+|MAX|PTR|_FAST\d+|_LEAST\d+)?|[SUW]?CHAR|U?SHRT|U?LONG(_LONG)?|RAND(OM)?|SIZE|PTRDIFF|WINT|MB_LEN)_(MAX|MIN|C|BIT)$/,
  /^(PIN_(A\d|SPI_|WIRE_)|PIXEL_(COLOR_|COUNT$)|(B?LB_MODE|BLB\d_MODE|SIGNATURE)_\d|NUM_(ANALOG_INPUTS|DIGITAL_PINS)$|EXIT_(SUCCESS|FAILURE)$|RAW_PIXEL_|DEF_SERVICE_)/,
];

export function isTaken(name: string): boolean {
  return names.has(name) || FAMILIES.some((family) => family.test(name));
}
