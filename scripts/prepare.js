// Builds for `npm pack` and `npm install git+…`. pnpm also runs this, after its own install.
import { build } from './workspace.js';

const byPnpm = process.env.npm_config_user_agent?.startsWith('pnpm');
if (!byPnpm) build();
