// Builds for `npm pack` and `npm install git+…`. pnpm also runs this, after its own install.
import { build, root } from './workspace.js';

const { npm_config_user_agent, npm_config_global, npm_config_install_links } = process.env;

// npm would link the command to its temporary clone, delete the clone, and report success.
const isGlobalFromGit = npm_config_global === 'true' && /_cacache.tmp.git-clone/.test(root);
if (isGlobalFromGit && npm_config_install_links !== 'true') {
  console.error('A global install from git needs a flag: npm install -g --install-links git+…');
  process.exit(1);
}

if (!npm_config_user_agent?.startsWith('pnpm')) build();
