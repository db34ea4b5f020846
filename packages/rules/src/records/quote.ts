const LONGEST_QUOTE = 30;

/** Someone's text, short and on one line, to show inside a reason. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}
