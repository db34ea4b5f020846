import { build } from './workspace.js';

build();
await import('../dist/kings-corner.js');
