import { compileMessages } from './compile.js';

try {
  compileMessages();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
