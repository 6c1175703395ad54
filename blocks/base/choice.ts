/** One entry of a dropdown, in the reader's language. */
export interface Choice {
  readonly value: string;
  readonly label: string;
}
