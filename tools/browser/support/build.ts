import { join } from 'node:path';
import { root } from '../../../scripts/workspace.js';

/** The folder of the built product. */
export const BUILD = process.env.TEST_BUILD ?? join(root, 'dist');
