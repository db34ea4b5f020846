import { availableParallelism, cpus, platform } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { formatReports, type Report } from './report.ts';
import { bots } from './scenarios/bots.ts';
import { cluster } from './scenarios/cluster.ts';
import { crowd } from './scenarios/crowd.ts';
import { flatOut } from './scenarios/flat-out.ts';
import type { Options, Scenario } from './scenarios/scenario.ts';
import { slow } from './scenarios/slow.ts';
import { snapshots } from './scenarios/snapshots.ts';
import { soak } from './scenarios/soak.ts';
import { start } from './scenarios/start.ts';
import { wide } from './scenarios/wide.ts';
import { ROOT } from './servers/scratch.ts';

const SCENARIOS = new Map<string, Scenario>([
  ['flat-out', flatOut],
  ['snapshots', snapshots],
  ['crowd', crowd],
  ['bots', bots],
  ['cluster', cluster],
  ['slow', slow],
  ['wide', wide],
  ['start', start],
  ['soak', soak],
]);
/** The others need 19,000 open files, PostgreSQL, half a gigabyte of disk, or 20 minutes. */
const BY_DEFAULT = ['flat-out', 'snapshots', 'bots', 'start'];
const QUICK_DIVISOR = 10;

const USAGE = `Usage: npm run bench -- [SCENARIO...] [--quick] [--json] [--build FOLDER] [--beside FOLDER]

Scenarios: ${[...SCENARIOS.keys()].join(', ')}.
With none named: ${BY_DEFAULT.join(', ')}.

  --quick          a tenth of the repeats, crowds and minutes: a check, not a measurement
  --json           print the results as JSON
  --build FOLDER   measure this build instead of dist/
  --beside FOLDER  in flat-out and crowd, also measure this build, such as an earlier release`;

function scenarioNamed(name: string): Scenario {
  const scenario = SCENARIOS.get(name);
  if (!scenario) throw new Error(`There is no scenario "${name}".\n\n${USAGE}`);
  return scenario;
}

async function main(): Promise<string> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      quick: { type: 'boolean' },
      json: { type: 'boolean' },
      build: { type: 'string' },
      beside: { type: 'string' },
      help: { type: 'boolean' },
    },
  });
  if (values.help) return USAGE;
  const scenarios = (positionals.length > 0 ? positionals : BY_DEFAULT).map(scenarioNamed);
  const options: Options = {
    build: resolve(ROOT, values.build ?? 'dist'),
    beside: values.beside === undefined ? null : resolve(ROOT, values.beside),
    sized: (count) => (values.quick ? Math.ceil(count / QUICK_DIVISOR) : count),
  };
  const reports: Report[] = [];
  for (const scenario of scenarios) reports.push(await scenario(options));
  const machine = `${availableParallelism()} × ${cpus()[0]?.model}, ${platform()}, Node ${process.version}`;
  if (values.json) return JSON.stringify({ machine, reports }, null, 2);
  return `\n${machine}\n\n${formatReports(reports)}`;
}

// An ordinary exit, unlike a signal, stops the servers and deletes their data.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

try {
  console.log(await main());
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
