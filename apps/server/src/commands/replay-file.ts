import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { t } from '@kings-corner/messages';
import {
  type IllegalMove,
  type InvalidRecord,
  MAX_RECORD_BYTES,
  type Replay,
  replayFile,
} from '@kings-corner/rules/records';

/** Why a file does not replay, as `--json` prints it. An illegal move also has its place. */
export interface Problem {
  readonly ok: false;
  readonly round?: number;
  readonly move?: number;
  readonly reason: string;
}

const REASON_BY_CODE: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'you have no permission to read the file',
};

/** The invisible marks that a message puts around a right-to-left quotation. */
const ISOLATED_QUOTE = /\u2068(".*")\u2069/s;

function problemOf({ fault, ...place }: IllegalMove | InvalidRecord): Problem {
  return { ...place, reason: t(`records.${fault.code}`, fault).replace(ISOLATED_QUOTE, '$1') };
}

/** Reads at most one byte past the limit, so a pipe or a device with no end is refused too. */
export async function replayPath(path: string): Promise<Replay | Problem> {
  try {
    const replay = replayFile(await buffer(createReadStream(path, { end: MAX_RECORD_BYTES })));
    return replay.ok ? replay : problemOf(replay);
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    const reason =
      REASON_BY_CODE[String(error.code)] ?? `the file cannot be read (${error.message})`;
    return { ok: false, reason };
  }
}
