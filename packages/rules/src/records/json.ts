import { itemAt } from '../lists.ts';
import { quote } from './quote.ts';

// V8 words a syntax error in one of three ways, and only the first gives the place.
const AT_POSITION = /JSON at position (\d+)(?: \(line \d+ column \d+\))?$/;
const UNEXPECTED_END = /^SyntaxError: Unexpected end of JSON input/;
const UNEXPECTED_TOKEN = /^SyntaxError: Unexpected token/;

export function parseJson(text: string): { json: unknown } | { error: string } {
  try {
    return { json: JSON.parse(text) };
  } catch (error) {
    return { error: String(error) };
  }
}

/** The token is the last character of the shortest start of the text that has this error too. */
function unexpectedTokenOffset(text: string): number {
  let sound = 0;
  let broken = text.length;
  while (broken - sound > 1) {
    const middle = (sound + broken) >> 1;
    const parsed = parseJson(text.slice(0, middle));
    if ('error' in parsed && UNEXPECTED_TOKEN.test(parsed.error)) broken = middle;
    else sound = middle;
  }
  return sound;
}

function errorOffset(text: string, error: string): number | null {
  if (UNEXPECTED_END.test(error)) return text.length;
  if (UNEXPECTED_TOKEN.test(error)) return unexpectedTokenOffset(text);
  const position = AT_POSITION.exec(error);
  return position && Number(position[1]);
}

/** What is wrong and where, in the same words on every Node. Other engines keep their own. */
export function describeJsonError(text: string, error: string): string {
  const offset = errorOffset(text, error);
  if (offset === null) return error;
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  const [found] = text.slice(offset);
  const place = `line ${lines.length}, column ${itemAt(lines, -1).length + 1}`;
  return `unexpected ${found === undefined ? 'end' : quote(found)} at ${place}`;
}
