import { replayPath } from './replay-file.ts';
import { formatJson, formatProblem, formatReplay } from './replay-output.ts';
import { print } from './terminal.ts';

/** Gives the exit code. */
export async function replay(files: readonly string[], json: boolean): Promise<number> {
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
