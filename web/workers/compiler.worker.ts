import { expose } from "comlink";
import { service } from "../compiler/service";

expose(service);
