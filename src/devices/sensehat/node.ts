// What Node-RED gives the script in a function node.

export interface FlowMessage {
  readonly topic?: string;
  readonly payload?: unknown;
}

export interface FlowNode {
  send(outputs: [display: FlowMessage | null, events: FlowMessage[]]): void;
  /** Shows in the debug sidebar. */
  warn(text: string): void;
  error(text: string): void;
  status(status: { fill: string; shape: string; text: string }): void;
}
