// From a file's bytes to its JSON, in the same way for the command and the page.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { type Node, type ParseError, parse, parseTree, printParseErrorCode } from 'jsonc-parser';
import { type FileFault, type InvalidRecord, invalid, quote } from '../faults.ts';
import { itemAt } from '../lists.ts';

const MEBIBYTE = 1024 * 1024;

/** Over twenty times the size of a fifty-round game, which is about 40 kB. */
export const MAX_RECORD_BYTES = MEBIBYTE;

const NOT_TEXT = invalid({ code: 'not-a-record', cause: 'notText' });

/** Takes UTF-8, or UTF-16 with a byte-order mark. */
export function decodeFile(bytes: Uint8Array): { ok: true; text: string } | InvalidRecord {
  if (bytes.length > MAX_RECORD_BYTES) {
    return invalid({ code: 'too-large', mebibytes: MAX_RECORD_BYTES / MEBIBYTE });
  }
  try {
    const text: string = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(
      bytes,
    );
    // UTF-16 with no mark is valid UTF-8, with a zero beside each letter.
    return text.includes('\0') ? NOT_TEXT : { ok: true, text };
  } catch {
    return NOT_TEXT;
  }
}

function syntaxFault(source: string, { error, offset, length }: ParseError): FileFault {
  // A string that is never closed goes wrong where its line ends.
  const isUnclosed = printParseErrorCode(error) === 'UnexpectedEndOfString';
  const start = isUnclosed ? offset + length : offset;
  const found = source.slice(start, start + (isUnclosed ? 1 : length));
  const lines = source.slice(0, start).split(/\r\n?|\n/);
  const place = { line: String(lines.length), column: String(itemAt(lines, -1).length + 1) };
  return found === ''
    ? { code: 'json-cut-short', ...place }
    : { code: 'not-json', text: quote(found), ...place };
}

/** Engines word and place the errors of `JSON.parse` differently, so a library finds the first. */
function locateError(source: string): FileFault {
  const errors: ParseError[] = [];
  try {
    parse(source, errors, { disallowComments: true });
    return syntaxFault(source, itemAt(errors, 0));
  } catch {
    return { code: 'not-a-record', cause: 'tooDeep' };
  }
}

export function parseJson(
  text: string,
): { ok: true; json: unknown; tree: Node | undefined } | InvalidRecord {
  const source = text.replace(/^\uFEFF/, '');
  if (source.trim() === '') return invalid({ code: 'not-a-record', cause: 'empty' });
  try {
    return { ok: true, json: JSON.parse(source), tree: parseTree(source) };
  } catch {
    return invalid(locateError(source));
  }
}
