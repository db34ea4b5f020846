import { parseArgs } from 'node:util';
import { replayPath } from './replay-file.ts';
import { formatJson, formatProblem, formatReplay } from './replay-output.ts';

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

function print(text: string): Promise<NodeJS.ErrnoException | null | undefined> {
  return new Promise((resolve) => process.stdout.write(`${text}\n`, resolve));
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
    const failure = await print(text);
    // A reader that has seen enough, such as `head`, is no fault.
    if (failure?.code === 'EPIPE') break;
    if (failure) {
      console.error(`The output could not be written: ${failure.message}`);
      return 1;
    }
  }
  return exitCode;
}

/** Takes the arguments after the word `replay`, and gives the exit code. */
export async function replay(args: string[]): Promise<number> {
  // `print` reports a failed write. With no listener, the error event would end the process first.
  process.stdout.on('error', () => {});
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
