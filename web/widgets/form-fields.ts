/** The fields of the form whose listener has got the event, by their names. */
export function fieldsOf({ currentTarget }: Event): Record<string, HTMLInputElement> {
  return (currentTarget as HTMLFormElement).elements as unknown as Record<string, HTMLInputElement>;
}
