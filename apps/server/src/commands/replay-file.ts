import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { type InvalidRecord, invalid, MAX_RECORD_BYTES } from '@kings-corner/rules/records';

const TOO_LARGE = `the file is larger than ${MAX_RECORD_BYTES / 2 ** 20} MiB, the limit for a record`;
const NOT_TEXT = 'the file is not UTF-8 text; if it is a record, save it as UTF-8';

const REASON_BY_CODE: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'you have no permission to read the file',
  ERR_ENCODING_INVALID_ENCODED_DATA: NOT_TEXT,
};

const ENCODING_BY_MARK: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

/** Reads at most one byte past the limit, so a pipe or a device with no end is refused too. */
export async function readRecordFile(
  path: string,
): Promise<{ ok: true; text: string } | InvalidRecord> {
  try {
    const bytes = await buffer(createReadStream(path, { end: MAX_RECORD_BYTES }));
    if (bytes.length > MAX_RECORD_BYTES) return invalid(TOO_LARGE);
    const encoding = ENCODING_BY_MARK[bytes.toString('hex', 0, 2)] ?? 'utf-8';
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text.includes('\0') ? invalid(NOT_TEXT) : { ok: true, text };
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    return invalid(
      REASON_BY_CODE[String(error.code)] ?? `the file cannot be read (${error.message})`,
    );
  }
}
