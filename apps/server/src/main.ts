import { fileURLToPath } from 'node:url';

const [command = 'serve', ...args] = process.argv.slice(2);

if (command === 'replay') {
  const { replay } = await import('./commands/replay.ts');
  process.exitCode = await replay(args);
} else {
  const { serve } = await import('./commands/serve.ts');
  await serve(fileURLToPath(new URL('.', import.meta.url)));
}
