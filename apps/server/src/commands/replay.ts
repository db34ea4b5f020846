import { parseArgs } from 'node:util';
import { replayPath } from './replay-file.ts';
import { formatJson, formatProblem, formatReplay } from './replay-output.ts';
import { print } from './terminal.ts';

const USAGE = 'Usage: kings-corner replay [--json] FILE...';

function readArguments(args: string[]): { json: boolean; help: boolean; files: string[] } | null {
  try {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        json: { type: 'boolean', default: false },
        help: { type: 'boolean', short: 'h', default: false },
      },
    });
    return { ...values, files: positionals };
  } catch {
    return null;
  }
}

async function replayFiles(files: readonly string[], json: boolean): Promise<number> {
  let exitCode = 0;
  for (const file of files) {
    const result = await replayPath(file);
    if (!result.ok) exitCode = 1;
    if (!result.ok && !json) {
      console.error(formatProblem(file, result));
      continue;
    }
    const text = result.ok && !json ? formatReplay(file, result) : formatJson(file, result);
    if ((await print(text)) === 'unwanted') break;
  }
  return exitCode;
}

/** Takes the arguments after the word `replay`, and gives the exit code. */
export async function replay(args: string[]): Promise<number> {
  const request = readArguments(args);
  if (request?.help) {
    await print(USAGE);
    return 0;
  }
  if (!request || request.files.length === 0) {
    console.error(`${request ? 'Name a record file.' : 'The only option is --json.'}\n${USAGE}`);
    return 2;
  }
  return replayFiles(request.files, request.json);
}
