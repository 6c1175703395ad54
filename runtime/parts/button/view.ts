export type ButtonView = {
  readonly kind: "button";
  readonly pin: string;
  readonly pressed: boolean;
};
