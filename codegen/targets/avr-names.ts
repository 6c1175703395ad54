// What `namesTakenBy` in test/support/core-names.ts finds with avr-gcc 5.4 and avr-libc.

/** In every core for an AVR. */
export const AVR_NAMES = `
ACBG ACD ACI ACIC ACIE ACIS0 ACIS1 ACME ACO ACSR ADATE ADC ADC0D ADC1D ADC2D ADC3D ADC4D ADC5D ADCH
ADCL ADCSRA ADCSRB ADCW ADC_vect ADC_vect_num ADEN ADIE ADIF ADLAR ADMUX ADPS0 ADPS1 ADPS2 ADSC
ADTS0 ADTS1 ADTS2 AIN0D AIN1D ANALOG_COMP_vect ANALOG_COMP_vect_num ARDUINO ARDUINO_ARCH_AVR AS2
ASSR AVR AVR_STACK_POINTER_ADDR AVR_STACK_POINTER_HI_ADDR AVR_STACK_POINTER_HI_REG
AVR_STACK_POINTER_LO_ADDR AVR_STACK_POINTER_LO_REG AVR_STACK_POINTER_REG AVR_STATUS_ADDR
AVR_STATUS_REG Arduino_h BIN BLB0_MODE_1 BLB0_MODE_2 BLB0_MODE_3 BLB0_MODE_4 BLB1_MODE_1 BLB1_MODE_2
BLB1_MODE_3 BLB1_MODE_4 BLBSET BODS BODSE BORF BUFSIZ CHAR_BIT CHAR_MAX CHAR_MIN CLKPCE CLKPR CLKPS0
CLKPS1 CLKPS2 CLKPS3 COM0A0 COM0A1 COM0B0 COM0B1 COM1A0 COM1A1 COM1B0 COM1B1 COM2A0 COM2A1 COM2B0
COM2B1 CPHA CPOL CS00 CS01 CS02 CS10 CS11 CS12 CS20 CS21 CS22 DD0 DD1 DD2 DD3 DD4 DD5 DD6 DD7 DDB0
DDB1 DDB2 DDB3 DDB4 DDB5 DDB6 DDB7 DDC0 DDC1 DDC2 DDC3 DDC4 DDC5 DDC6 DDD0 DDD1 DDD2 DDD3 DDD4 DDD5
DDD6 DDD7 DDRB DDRC DDRD DEC DEG_TO_RAD DIDR0 DIDR1 DOR0 DORD E2END E2PAGESIZE EEAR EEARH EEARL EECR
EEDR EEMPE EEPE EEPM0 EEPM1 EERE EERIE EE_READY_vect EE_READY_vect_num EFUSE_DEFAULT EICRA EIFR
EIMSK EOF EULER EXCLK EXTRF F FDEV_SETUP_STREAM FE0 FILE FLASHEND FOC0A FOC0B FOC1A FOC1B FOC2A
FOC2B FUSEMEM FUSES FUSE_BODLEVEL0 FUSE_BODLEVEL1 FUSE_BODLEVEL2 FUSE_BOOTRST FUSE_BOOTSZ0
FUSE_BOOTSZ1 FUSE_CKDIV8 FUSE_CKOUT FUSE_DWEN FUSE_EESAVE FUSE_MEMORY_SIZE FUSE_RSTDISBL FUSE_SPIEN
FUSE_WDTON F_CPU GPIOR0 GPIOR1 GPIOR2 GTCCR HALF_PI HEX HFUSE_DEFAULT HIGH ICES1 ICF1 ICIE1 ICNC1
ICR1 ICR1H ICR1L INFINITY INT0 INT0_vect INT0_vect_num INT1 INT16_C INT16_MAX INT16_MIN INT1_vect
INT1_vect_num INT32_C INT32_MAX INT32_MIN INT64_C INT64_MAX INT64_MIN INT8_C INT8_MAX INT8_MIN INTF0
INTF1 INTMAX_C INTMAX_MAX INTMAX_MIN INTPTR_MAX INTPTR_MIN INT_FAST16_MAX INT_FAST16_MIN
INT_FAST32_MAX INT_FAST32_MIN INT_FAST64_MAX INT_FAST64_MIN INT_FAST8_MAX INT_FAST8_MIN
INT_LEAST16_MAX INT_LEAST16_MIN INT_LEAST32_MAX INT_LEAST32_MIN INT_LEAST64_MAX INT_LEAST64_MIN
INT_LEAST8_MAX INT_LEAST8_MIN INT_MAX INT_MIN ISC00 ISC01 ISC10 ISC11 IVCE IVSEL LB_MODE_1 LB_MODE_2
LB_MODE_3 LFUSE_DEFAULT LOCKBITS LOCKBITS_DEFAULT LOCKMEM LONG_LONG_MAX LONG_LONG_MIN LONG_MAX
LONG_MIN LOW LSBFIRST MB_LEN_MAX MCUCR MCUSR MPCM0 MSBFIRST MSTR MUX0 MUX1 MUX2 MUX3 M_1_PI M_2_PI
M_2_SQRTPI M_E M_LN10 M_LN2 M_LOG10E M_LOG2E M_PI M_PI_2 M_PI_4 M_SQRT1_2 M_SQRT2 NAN NULL OCF0A
OCF0B OCF1A OCF1B OCF2A OCF2B OCIE0A OCIE0B OCIE1A OCIE1B OCIE2A OCIE2B OCR0A OCR0B OCR1A OCR1AH
OCR1AL OCR1B OCR1BH OCR1BL OCR2A OCR2AUB OCR2B OCR2BUB OCT OSCCAL PB0 PB1 PB2 PB3 PB4 PB5 PB6 PB7
PC0 PC1 PC2 PC3 PC4 PC5 PC6 PCICR PCIE0 PCIE1 PCIE2 PCIF0 PCIF1 PCIF2 PCIFR PCINT0 PCINT0_vect
PCINT0_vect_num PCINT1 PCINT10 PCINT11 PCINT12 PCINT13 PCINT14 PCINT16 PCINT17 PCINT18 PCINT19
PCINT1_vect PCINT1_vect_num PCINT2 PCINT20 PCINT21 PCINT22 PCINT23 PCINT2_vect PCINT2_vect_num
PCINT3 PCINT4 PCINT5 PCINT6 PCINT7 PCINT8 PCINT9 PCMSK0 PCMSK1 PCMSK2 PD0 PD1 PD2 PD3 PD4 PD5 PD6
PD7 PGERS PGM_P PGM_VOID_P PGWRT PI PIN0 PIN1 PIN2 PIN3 PIN4 PIN5 PIN6 PIN7 PINB PINB0 PINB1 PINB2
PINB3 PINB4 PINB5 PINB6 PINB7 PINC PINC0 PINC1 PINC2 PINC3 PINC4 PINC5 PINC6 PIND PIND0 PIND1 PIND2
PIND3 PIND4 PIND5 PIND6 PIND7 PORF PORT0 PORT1 PORT2 PORT3 PORT4 PORT5 PORT6 PORT7 PORTB PORTB0
PORTB1 PORTB2 PORTB3 PORTB4 PORTB5 PORTB6 PORTB7 PORTC PORTC0 PORTC1 PORTC2 PORTC3 PORTC4 PORTC5
PORTC6 PORTD PORTD0 PORTD1 PORTD2 PORTD3 PORTD4 PORTD5 PORTD6 PORTD7 PRADC PRIX16 PRIX32 PRIX8
PRIXFAST16 PRIXFAST32 PRIXFAST8 PRIXLEAST16 PRIXLEAST32 PRIXLEAST8 PRIXPTR PRId16 PRId32 PRId8
PRIdFAST16 PRIdFAST32 PRIdFAST8 PRIdLEAST16 PRIdLEAST32 PRIdLEAST8 PRIdPTR PRIi16 PRIi32 PRIi8
PRIiFAST16 PRIiFAST32 PRIiFAST8 PRIiLEAST16 PRIiLEAST32 PRIiLEAST8 PRIiPTR PRIo16 PRIo32 PRIo8
PRIoFAST16 PRIoFAST32 PRIoFAST8 PRIoLEAST16 PRIoLEAST32 PRIoLEAST8 PRIoPTR PRIu16 PRIu32 PRIu8
PRIuFAST16 PRIuFAST32 PRIuFAST8 PRIuLEAST16 PRIuLEAST32 PRIuLEAST8 PRIuPTR PRIx16 PRIx32 PRIx8
PRIxFAST16 PRIxFAST32 PRIxFAST8 PRIxLEAST16 PRIxLEAST32 PRIxLEAST8 PRIxPTR PROGMEM PRR PRSPI PRTIM0
PRTIM1 PRTIM2 PRTWI PRUSART0 PSRASY PSRSYNC PSTR PTRDIFF_MAX PTRDIFF_MIN PUD Print Print_h Printable
RAD_TO_DEG RAMEND RAMSTART REFS0 REFS1 RWWSB RWWSRE RXB80 RXC0 RXCIE0 RXEN0 SCHAR_MAX SCHAR_MIN
SCNd16 SCNd32 SCNd8 SCNdFAST16 SCNdFAST32 SCNdFAST8 SCNdLEAST16 SCNdLEAST32 SCNdLEAST8 SCNdPTR
SCNi16 SCNi32 SCNi8 SCNiFAST16 SCNiFAST32 SCNiFAST8 SCNiLEAST16 SCNiLEAST32 SCNiLEAST8 SCNiPTR
SCNo16 SCNo32 SCNo8 SCNoFAST16 SCNoFAST32 SCNoFAST8 SCNoLEAST16 SCNoLEAST32 SCNoLEAST8 SCNoPTR
SCNu16 SCNu32 SCNu8 SCNuFAST16 SCNuFAST32 SCNuFAST8 SCNuLEAST16 SCNuLEAST32 SCNuLEAST8 SCNuPTR
SCNx16 SCNx32 SCNx8 SCNxFAST16 SCNxFAST32 SCNxFAST8 SCNxLEAST16 SCNxLEAST32 SCNxLEAST8 SCNxPTR SE
SEEK_CUR SEEK_END SEEK_SET SHRT_MAX SHRT_MIN SIGNATURE_0 SIGNATURE_1 SIGNATURE_2 SIGRD
SIG_ATOMIC_MAX SIG_ATOMIC_MIN SIZE_MAX SLEEP_MODE_ADC SLEEP_MODE_EXT_STANDBY SLEEP_MODE_IDLE
SLEEP_MODE_PWR_DOWN SLEEP_MODE_PWR_SAVE SLEEP_MODE_STANDBY SM0 SM1 SM2 SMCR SP SPCR SPDR SPE SPH
SPI2X SPIE SPIF SPI_STC_vect SPI_STC_vect_num SPL SPMCSR SPMEN SPMIE SPM_PAGESIZE SPR0 SPR1 SPSR
SREG SREG_C SREG_H SREG_I SREG_N SREG_S SREG_T SREG_V SREG_Z TCCR0A TCCR0B TCCR1A TCCR1B TCCR1C
TCCR2A TCCR2B TCN2UB TCNT0 TCNT1 TCNT1H TCNT1L TCNT2 TCR2AUB TCR2BUB TIFR0 TIFR1 TIFR2
TIMER0_COMPA_vect TIMER0_COMPA_vect_num TIMER0_COMPB_vect TIMER0_COMPB_vect_num TIMER0_OVF_vect
TIMER0_OVF_vect_num TIMER1_CAPT_vect TIMER1_CAPT_vect_num TIMER1_COMPA_vect TIMER1_COMPA_vect_num
TIMER1_COMPB_vect TIMER1_COMPB_vect_num TIMER1_OVF_vect TIMER1_OVF_vect_num TIMER2_COMPA_vect
TIMER2_COMPA_vect_num TIMER2_COMPB_vect TIMER2_COMPB_vect_num TIMER2_OVF_vect TIMER2_OVF_vect_num
TIMSK0 TIMSK1 TIMSK2 TOIE0 TOIE1 TOIE2 TOV0 TOV1 TOV2 TSM TWA0 TWA1 TWA2 TWA3 TWA4 TWA5 TWA6 TWAM0
TWAM1 TWAM2 TWAM3 TWAM4 TWAM5 TWAM6 TWAMR TWAR TWBR TWCR TWDR TWEA TWEN TWGCE TWIE TWINT TWI_vect
TWI_vect_num TWO_PI TWPS0 TWPS1 TWS3 TWS4 TWS5 TWS6 TWS7 TWSR TWSTA TWSTO TWWC TXB80 TXC0 TXCIE0
TXEN0 U2X0 UBRR0 UBRR0H UBRR0L UCHAR_MAX UCPOL0 UCSR0A UCSR0B UCSR0C UCSZ00 UCSZ01 UCSZ02 UDR0 UDRE0
UDRIE0 UINT16_C UINT16_MAX UINT32_C UINT32_MAX UINT64_C UINT64_MAX UINT8_C UINT8_MAX UINTMAX_C
UINTMAX_MAX UINTPTR_MAX UINT_FAST16_MAX UINT_FAST32_MAX UINT_FAST64_MAX UINT_FAST8_MAX
UINT_LEAST16_MAX UINT_LEAST32_MAX UINT_LEAST64_MAX UINT_LEAST8_MAX UINT_MAX ULONG_LONG_MAX ULONG_MAX
UMSEL00 UMSEL01 UPE0 UPM00 UPM01 USART_RX_vect USART_RX_vect_num USART_TX_vect USART_TX_vect_num
USART_UDRE_vect USART_UDRE_vect_num USBS0 USHRT_MAX WCHAR_MAX WCHAR_MIN WCOL WDCE WDE WDIE WDIF WDP0
WDP1 WDP2 WDP3 WDRF WDTCSR WDT_vect WDT_vect_num WGM00 WGM01 WGM02 WGM10 WGM11 WGM12 WGM13 WGM20
WGM21 WGM22 WINT_MAX WINT_MIN XH XL XRAMEND YH YL ZH ZL abort abs acos acosf ascdays ascmonths
asctime asctime_r asin asinf atan atan2 atan2f atanf atexit atof atoi atol bit bitClear bitRead
bitSet bitWrite bit_is_clear bit_is_set bool boolean bsearch byte calloc cbrt cbrtf ceil ceilf char
class clearerr clearerror const constrain copysign copysignf cos cosf cosh coshf ctime ctime_r
daylight_seconds degrees difftime div double dtoa_prf dtostre dtostrf eeprom_read_block
eeprom_read_blraw eeprom_read_byte eeprom_read_dword eeprom_read_float eeprom_read_word
eeprom_update_block eeprom_update_byte eeprom_update_dword eeprom_update_float eeprom_update_r18
eeprom_update_word eeprom_write_block eeprom_write_byte eeprom_write_dword eeprom_write_float
eeprom_write_r18 eeprom_write_word equation_of_time errno exit exp expf extern fabs fabsf fat_time
fclose fdev_close fdev_get_udata fdev_set_udata fdev_setup_stream fdevopen fdim fdimf fdopen feof
ferror fflush ffs ffsl ffsll fgetc fgetpos fgets fileno float floor floorf fma fmaf fmax fmaxf fmin
fminf fmod fmodf fopen fpos_t fprintf fprintf_P fputc fputs fputs_P fread free freopen frexp frexpf
fscanf fscanf_P fseek fsetpos ftell fwrite getc getchar getenv gets gm_sidereal gmtime gmtime_r
highByte hypot hypotf if inline int int16_t int32_t int64_t int8_t int_farptr_t int_fast16_t
int_fast32_t int_fast64_t int_fast8_t int_least16_t int_least32_t int_least64_t int_least8_t
intmax_t intptr_t inverse is_leap_year isalnum isalpha isascii isblank iscntrl isdigit isfinite
isfinitef isgraph isinf isinff islower isnan isnanf iso_week_date iso_week_date_r isotime isotime_r
isprint ispunct isspace isupper isxdigit itoa labs ldexp ldexpf ldiv lm_sidereal localtime
localtime_r log log10 log10f logf long longjmp loop_until_bit_is_clear loop_until_bit_is_set lowByte
lrint lrintf lround lroundf ltoa malloc map max memccpy memccpy_P memchr memchr_P memcmp memcmp_P
memcmp_PF memcpy memcpy_P memcpy_PF memmem memmem_P memmove memrchr memrchr_P memset millis min
mk_gmtime mktime modf modff month_length moon_phase perror pgm_copystring pgm_get_far_address
pgm_read_byte pgm_read_byte_near pgm_read_dword pgm_read_dword_near pgm_read_float
pgm_read_float_near pgm_read_ptr pgm_read_ptr_near pgm_read_word pgm_read_word_near pow powf printf
printf_P private public putc putchar puts puts_P qsort radians rand rand_r random random_r realloc
remove rename return rewind round roundf scanf scanf_P set_dst set_position set_system_time set_zone
setbuf setjmp setvbuf signbit signbitf signed sin sinf sinh sinhf size_t snprintf snprintf_P
solar_declination solar_noon sprintf sprintf_P sq sqrt sqrtf square squaref srand srandom sscanf
sscanf_P static stderr stdin stdout strcasecmp strcasecmp_P strcasecmp_PF strcasestr strcasestr_P
strcat strcat_P strcat_PF strchr strchr_P strchrnul strchrnul_P strcmp strcmp_P strcmp_PF strcoll
strcpy strcpy_P strcpy_PF strcspn strcspn_P strdup strerror strfmonths strftime strfwkdays strlcat
strlcat_P strlcat_PF strlcpy strlcpy_P strlcpy_PF strlen strlen_P strlen_PF strlwr strncasecmp
strncasecmp_P strncasecmp_PF strncat strncat_P strncat_PF strncmp strncmp_P strncmp_PF strncpy
strncpy_P strncpy_PF strnlen strnlen_P strnlen_PF strpbrk strpbrk_P strrchr strrchr_P strrev strsep
strsep_P strspn strspn_P strstr strstr_P strstr_PF strtod strtok strtok_P strtok_r strtok_rP strtol
strtoul struct strupr strxfrm sun_rise sun_set system system_tick tan tanf tanh tanhf time tmpfile
tmpnam toascii tolower toupper trunc truncf typedef uint16_t uint32_t uint64_t uint8_t uint_farptr_t
uint_fast16_t uint_fast32_t uint_fast64_t uint_fast8_t uint_least16_t uint_least32_t uint_least64_t
uint_least8_t uintmax_t uintptr_t ultoa ungetc unsigned using utoa va_arg va_copy va_end va_list
va_start vfprintf vfprintf_P vfscanf vfscanf_P virtual void volatile vprintf vscanf vsnprintf
vsnprintf_P vsprintf vsprintf_P week_of_month week_of_year word
`;
