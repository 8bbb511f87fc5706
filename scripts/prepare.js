// npm's `prepare` step. It builds the package for `npm pack` and for an install from a git address.
import { realpathSync } from 'node:fs';
import { sep } from 'node:path';
import { ensureBuilt, root } from './setup.js';

const { npm_command: command, npm_config_global: global, INIT_CWD: typedIn = root } = process.env;
const typedInCheckout = (realpathSync(typedIn) + sep).startsWith(realpathSync(root) + sep);
const onlyFetchingDependencies =
  (command === 'ci' || command === 'install') && typedInCheckout && global !== 'true';

if (!onlyFetchingDependencies) ensureBuilt();
