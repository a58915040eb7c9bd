// The commands and their flags. Each command's code is loaded only when it runs.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander'
import type { McpOptions } from '../engine/request.js'
import { parseConfirm, parseShard, SHARD_HINT, splitList } from '../schema/lists.js'
import type { Flags } from './options.js'

export type ServeMcp = (options: McpOptions) => Promise<number>

interface Package {
  root: string
  serveMcp: ServeMcp
}

const USAGE_ERROR = 2
const MOST_REPEATS = 100
const ALLOWABLE = ['failed', 'inconclusive']

const repeated = (value: string, earlier: string[] = []) => [...earlier, ...splitList(value)]

function allowed(value: string, earlier?: string[]): string[] {
  const verdicts = repeated(value.toLowerCase(), earlier)
  if (verdicts.every((verdict) => ALLOWABLE.includes(verdict))) return verdicts
  throw new InvalidArgumentError(`Only ${ALLOWABLE.join(' and ')} can be allowed.`)
}

function confirmed(value: string, earlier?: boolean | string[]): boolean | string[] {
  const now = parseConfirm(value)
  return Array.isArray(now) && Array.isArray(earlier) ? [...earlier, ...now] : earlier === true || now
}

function sharded(value: string) {
  const shard = parseShard(value)
  if (shard) return shard
  throw new InvalidArgumentError(SHARD_HINT)
}

function counted(value: string): number {
  if (/^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= MOST_REPEATS) return Number(value)
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_REPEATS}.`)
}

const several = (flag: string, about: string) => () =>
  new Option(flag, `${about}; may be repeated`).argParser((value, earlier: string[] = []) => [...earlier, value])

const FLAGS = {
  experiment: several('--experiment <path>', 'an experiment file, folder or glob'),
  url: several('--url <url>', 'a URL that makes the service use its dependencies'),
  start: several('--start <command>', 'a command that starts the service, and stays in the foreground'),
  compose: several('--compose <file>', 'a Compose file to bring up first'),
  patience: () => new Option('--patience <time>', 'how long a request may wait before it has hung (default: 10s)'),
  header: several('--header <header>', "sent with every probe, as 'Name: value'"),
  rate: () =>
    new Option('--rate <rate>', 'requests a second to each URL (default: what the service carries, up to 10)'),
  readyTimeout: () => new Option('--ready-timeout <time>', 'how long the service may take to start (default: 3m)'),
  sandbox: () => new Option('--no-sandbox', 'start the service outside any sandbox, and watch it from there'),
  trial: () =>
    new Option(
      '--trial <trial>',
      'only this trial of a scan, such as redis/hang; takes globs, and may be repeated',
    ).argParser(repeated),
  skip: () =>
    new Option('--skip <trial>', "all trials of a scan but this, such as '*/down'; may be repeated").argParser(
      repeated,
    ),
  copies: () =>
    new Option('--copies <n>', 'how many copies make trials side by side (default: what the machine carries)'),
  watch: () => new Option('--watch <time>', 'how long a scan watches one start at least (default: 30s)'),
  accept: () => new Option('--accept', "save today's errors as known, in the scan's file or the --output file"),
  liveness: () => new Option('--liveness <url>', "the service's liveness check, which must not fail for a dependency"),
  readiness: () => new Option('--readiness <url>', 'its readiness check, which must succeed after each trial'),
  tags: () => new Option('--tags <tags>', 'only experiments with one of these tags').argParser(repeated),
  only: several('--only <name>', 'only experiments with this name, or that match this glob'),
  repeat: () =>
    new Option('--repeat <times>', 'run each so many times, and say how often the verdicts agreed').argParser(counted),
  shard: () =>
    new Option('--shard <i/n>', "only this share of the experiments and of a scan's trials, such as 2/4").argParser(
      sharded,
    ),
  environment: () => new Option('--environment <name>', 'the environment that you claim to be in'),
  safetyConfig: () => new Option('--safety-config <policy>', 'a policy file, or the preset default, dev or enterprise'),
  confirm: () => new Option('--confirm [names]', 'confirm every experiment, or those named').argParser(confirmed),
  changeTicket: () => new Option('--change-ticket <id>', 'the change ticket, if the policy asks for one'),
  monitoringUrl: () => new Option('--monitoring-url <url>', 'the Prometheus that probes ask by default'),
  monitor: () => new Option('--monitor', "add the service's http_requests_total rate as a probe"),
  allow: () => new Option('--allow <verdicts>', 'exit 0 on failed and/or inconclusive').argParser(allowed),
  compareTo: () => new Option('--compare-to <path>', 'an earlier result.json, or a folder of them'),
  reportDir: () => new Option('--report-dir <folder>', 'where the reports and the audit log go').default('reports'),
  report: () => new Option('--report', 'print the path of the HTML report, whatever the verdict'),
  dryRun: () => new Option('--dry-run', 'only plan'),
  json: () => new Option('--json', 'print only the result, as JSON, on stdout'),
  type: () => new Option('--type <type>', 'a fault type, or cpu, memory, network, flow or scan'),
  policy: () => new Option('--policy <preset>', 'default, dev or enterprise'),
  output: () => new Option('--output <file>', 'write it to this file'),
  force: () => new Option('--force', 'replace the file if it exists'),
  context: () => new Option('--context <name>', 'the Kubernetes context to look in; the current one by default'),
  namespace: () => new Option('--namespace <name>', 'the namespace to look in; all by default'),
  allowRun: () => new Option('--allow-run', 'let calls with dry_run: false inject faults'),
  allowShell: () => new Option('--allow-shell', 'offer the tools and keys that run shell commands'),
} satisfies Record<keyof Flags, () => Option>

const SELECT = ['experiment', 'tags', 'only'] as const
const POLICY = ['environment', 'safetyConfig', 'confirm', 'changeTicket', 'reportDir', 'json'] as const
const MEASURE = ['monitoringUrl', 'monitor', 'compareTo', 'allow', 'report'] as const
const AUTHORIZE = [...SELECT, ...POLICY] as const
const TRIALS = ['trial', 'skip', 'copies', 'watch', 'liveness', 'readiness', 'shard'] as const
const PLAN = [...AUTHORIZE, ...MEASURE, ...TRIALS] as const
const SCAN = [
  'url',
  'start',
  'compose',
  'header',
  'rate',
  'patience',
  'readyTimeout',
  'sandbox',
  ...TRIALS,
  'output',
  'accept',
  'force',
  ...POLICY,
  ...MEASURE,
  'repeat',
  'dryRun',
] as const
const CLUSTER = ['context', 'namespace', 'json'] as const

export function buildProgram({ root, serveMcp }: Package, done: (code: number) => void): Command {
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as { version: string }
  const program = new Command('chaos-action')
    .description('Breaks a service on purpose, measures what happens, and fails when the service does not hold.')
    .version(version)
    .exitOverride()
    .showHelpAfterError('Add --help to see the usage.')

  function add(
    usage: string,
    about: string,
    flags: readonly (keyof Flags)[],
    act: (files: string[], flags: Flags) => Promise<number>,
  ) {
    const command = program.command(usage).description(about)
    for (const name of flags) command.addOption(FLAGS[name]())
    command.action(async () => {
      const given = command.opts<Flags>()
      done(
        await act(command.args, given).catch(async (error: unknown) =>
          (await import('./terminal.js')).printFailure(error, given.json),
        ),
      )
    })
  }
  const engine = () => import('./run.js')
  const files = () => import('./files.js')
  const machine = () => import('./machine.js')

  add('scan [file]', "find a service's dependencies, break each, and name its bugs", SCAN, async ([file], flags) =>
    file === undefined
      ? (await import('./scan.js')).scan(flags)
      : (await import('./saved-scan.js')).scanSaved(file, flags),
  )
  add(
    'run [files...]',
    'run experiments (.github/chaos by default)',
    [...PLAN, 'repeat', 'dryRun'],
    async (paths, flags) => (await engine()).run(flags.dryRun ? 'plan' : 'run', paths, flags),
  )
  add(
    'plan [files...]',
    "show the commands, their undo and the policy's decision; change nothing",
    PLAN,
    async (paths, flags) => (await engine()).run('plan', paths, flags),
  )
  add(
    'merge <folders...>',
    "make one result and report from the shards' report folders",
    ['reportDir', 'compareTo', 'allow', 'report', 'json'],
    async (paths, flags) => (await engine()).merge(paths, flags),
  )
  add('validate [files...]', 'check experiment files', [...SELECT, 'json'], async (paths, flags) =>
    (await files()).validate(paths, flags),
  )
  add(
    'validate-safety [files...]',
    'check the policy, and whether it allows these experiments',
    AUTHORIZE,
    async (paths, flags) =>
      paths.length > 0 || (flags.experiment ?? flags.tags ?? flags.only)
        ? (await engine()).run('authorize', paths, flags)
        : (await machine()).showPolicy(flags),
  )
  add(
    'template',
    'print an experiment or a policy to start from',
    ['type', 'policy', 'output', 'force'],
    async (_, flags) => (await files()).template(flags),
  )
  add(
    'env-info',
    'show the environment, the policy in force and the faults that can run here',
    ['environment', 'safetyConfig', 'json'],
    async (_, flags) => (await machine()).showEnvironment(flags),
  )
  add('status', 'list live runs, and what dead ones left', CLUSTER, async (_, flags) =>
    (await machine()).showStatus(flags),
  )
  add('stop', 'end live runs, and remove what any run left', CLUSTER, async (_, flags) =>
    (await machine()).stopAll(flags),
  )
  add('demo', "watch a scan find a small shop's bugs; needs no root and no tools", [], async () =>
    (await import('./demo.js')).demo(root),
  )
  add(
    'mcp',
    'serve the Model Context Protocol on stdio',
    ['allowRun', 'allowShell', 'environment', 'safetyConfig', 'changeTicket', 'monitoringUrl', 'reportDir'],
    (_, flags) =>
      serveMcp({ ...flags, version, allowRun: flags.allowRun ?? false, allowShell: flags.allowShell ?? false }),
  )
  return program
}

export async function main(args: string[], from: Package): Promise<number> {
  let code = 0
  // In `run --confirm chaos.yml`, the file is not a name to confirm.
  const isPath = (word = '') => existsSync(word) || /\.(ya?ml|json)$/.test(word)
  const words = args.map((word, index) => (word === '--confirm' && isPath(args[index + 1]) ? '--confirm=true' : word))
  try {
    await buildProgram(from, (exit) => (code = exit)).parseAsync(words, { from: 'user' })
    return code
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode && USAGE_ERROR
    throw error
  }
}
