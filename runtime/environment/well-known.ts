// Extensions that many classrooms use. Only their addresses are here, and none of their code.
import { verbatim, words, type Words } from "../words";

export interface WellKnown {
  /** The `name` in its `pxt.json`, under which MakeCode adds it. */
  readonly key: string;
  /** On GitHub: `owner/name`. */
  readonly repository: string;
  readonly namespaces: readonly string[];
  readonly name: Words;
  readonly about: Words;
  /** The key of the library's package that has the same calls. */
  readonly builtIn?: string;
}

export const wellKnown: readonly WellKnown[] = [
  {
    key: "neopixel",
    repository: "microsoft/pxt-neopixel",
    namespaces: ["neopixel"],
    name: verbatim("NeoPixel"),
    about: words("Light up strips and rings of coloured LEDs."),
    builtIn: "neopixel",
  },
  {
    key: "pxt-sonar",
    repository: "microsoft/pxt-sonar",
    namespaces: ["sonar"],
    name: verbatim("Sonar"),
    about: words("Measure how far away something is, with sound."),
    builtIn: "sonar",
  },
  {
    key: "maqueen",
    repository: "DFRobot/pxt-maqueen",
    namespaces: ["maqueen", "Maqueen_V5"],
    name: verbatim("Maqueen"),
    about: words("Drive DFRobot's small robot car."),
  },
  {
    key: "cutebot",
    repository: "elecfreaks/pxt-cutebot",
    namespaces: ["cuteBot"],
    name: verbatim("Cutebot"),
    about: words("Drive the small robot car from Elecfreaks."),
  },
  {
    key: "SSD1306_OLED",
    repository: "tinkertanker/pxt-oled-ssd1306",
    namespaces: ["OLED"],
    name: verbatim("OLED"),
    about: words("Write and draw on a small screen."),
  },
  {
    key: "microturtle",
    repository: "microsoft/pxt-microturtle",
    namespaces: ["turtle"],
    name: verbatim("Turtle"),
    about: words("Steer a turtle that draws on the board's own LEDs."),
  },
  {
    key: "states",
    repository: "hovavo/pxt-states",
    namespaces: ["states"],
    name: verbatim("States"),
    about: words("Split a game into stages, and say what happens in each."),
  },
  {
    key: "MaqueenPlus",
    repository: "DFRobot/pxt-DFRobot-Maqueenplus",
    namespaces: ["DFRobotMaqueenPlus"],
    name: verbatim("Maqueen Plus"),
    about: words("Drive DFRobot's larger robot car."),
  },
  {
    key: "pxt-cutebotpro",
    repository: "elecfreaks/pxt-Cutebot-Pro",
    namespaces: ["CutebotPro"],
    name: verbatim("Cutebot Pro"),
    about: words("Drive the larger robot car from Elecfreaks."),
  },
  {
    key: "BitBot",
    repository: "4tronix/BitBot",
    namespaces: ["bitbot"],
    name: verbatim("Bit:Bot"),
    about: words("Drive the robot car from 4tronix, and light its LEDs."),
  },
  {
    key: "pxt-kitronik-move-motor",
    repository: "KitronikLtd/pxt-kitronik-move-motor",
    namespaces: ["Kitronik_Move_Motor"],
    name: verbatim(":MOVE Motor"),
    about: words("Drive Kitronik's buggy with its lights, horn and sensors."),
  },
  {
    key: "pxt-kitronik-servo-lite",
    repository: "KitronikLtd/pxt-kitronik-servo-lite",
    namespaces: ["kitronik_servo_lite"],
    name: verbatim("Servo:Lite"),
    about: words("Drive Kitronik's buggy that has two servos for wheels."),
  },
  {
    key: "pxt-kitronik-motor-driver",
    repository: "KitronikLtd/pxt-kitronik-motor-driver",
    namespaces: ["kitronik_motor_driver"],
    name: verbatim("Kitronik Motor Driver"),
    about: words("Turn two motors forwards and backwards."),
  },
  {
    key: "RingbitCar",
    repository: "tinkertanker/pxt-ringbitcar",
    namespaces: ["RingbitCar"],
    name: verbatim("Ring:bit Car"),
    about: words("Drive the round car that has two servos for wheels."),
  },
  {
    key: "robotbit",
    repository: "KittenBot/pxt-robotbit",
    namespaces: ["robotbit"],
    name: verbatim("Robotbit"),
    about: words("Work many motors and servos from KittenBot's board."),
  },
  {
    key: "Grove",
    repository: "Seeed-Studio/pxt-grove",
    namespaces: ["grove"],
    name: verbatim("Grove"),
    about: words("Use Seeed's plug-in sensors and displays."),
  },
  {
    key: "Environment-and-Science-IoT",
    repository: "tinkertanker/pxt-iot-environment-kit",
    namespaces: ["Environment"],
    name: verbatim("Environment Kit"),
    about: words("Measure the air, the soil, light and noise."),
  },
  {
    key: "tinkercademy-tinker-kit",
    repository: "tinkertanker/pxt-tinkercademy-tinker-kit",
    namespaces: ["tinkercademy"],
    name: verbatim("Tinker Kit"),
    about: words("Use the keys, sensors and lights of Tinkercademy's kit."),
  },
  {
    key: "smarthome-kit",
    repository: "tinkertanker/pxt-smarthome",
    namespaces: ["smarthome"],
    name: verbatim("Smart Home"),
    about: words("Build a model house that notices warmth, light and noise."),
  },
  {
    key: "ws2812b",
    repository: "microsoft/pxt-ws2812b",
    namespaces: ["ws2812b"],
    name: verbatim("WS2812B"),
    about: words("Send bytes of your own to a strip of coloured LEDs."),
  },
];
