// A Compose project's files, and what `docker compose config` makes of them. Compose reads them; we do not.
import { existsSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import type { Command, Host } from '../../model/command.js'
import { ChaosError } from '../../model/errors.js'
import { lastLines } from '../../runtime/shell.js'
import type { Docker } from '../docker.js'

export interface Mount {
  type: string
  source?: string
  target: string
  read_only?: boolean
  volume?: { nocopy?: boolean; subpath?: string }
}

export interface Service {
  depends_on?: Record<string, unknown>
  container_name?: string
  image?: string
  build?: { context?: string; dockerfile?: string; dockerfile_inline?: string; tags?: string[]; cache_to?: string[] }
  networks?: Record<string, unknown>
  network_mode?: string
  pid?: string
  ipc?: string
  ports?: { published?: string | number; host_ip?: string; protocol?: string }[]
  volumes?: Mount[]
  volumes_from?: string[]
}

export interface Config {
  name: string
  services: Record<string, Service>
  volumes: Record<string, { name: string; driver_opts?: Record<string, string> }>
  networks: Record<string, { name: string; external?: boolean; ipam?: { config?: { subnet?: string }[] } }>
  secrets: Record<string, { file?: string; environment?: string }>
}

const DEFAULT_NAME = /^(docker-)?compose\.ya?ml$/
// Compose takes the first that is there.
const OVERRIDES = ['compose', 'docker-compose'].flatMap((stem) => [`${stem}.override.yml`, `${stem}.override.yaml`])

/** One file with a default name brings its override file, as it does for a plain `docker compose up`. */
export function filesOf(given: string | string[], cwd: string): string[] {
  if (Array.isArray(given)) return given.map((file) => resolve(cwd, file))
  const file = resolve(cwd, given)
  const overrides = DEFAULT_NAME.test(basename(file)) ? OVERRIDES.map((name) => join(dirname(file), name)) : []
  return [file, ...overrides.filter((path) => existsSync(path)).slice(0, 1)]
}

/** `docker compose` or else the older `docker-compose`, on some files. */
export class Compose {
  private constructor(
    private readonly host: Host,
    private readonly program: Command,
    readonly files: string[],
  ) {}

  static async find(host: Host, docker: Docker, files: string[]): Promise<Compose> {
    const plugin = docker('compose')
    const standalone = { ...plugin, argv: [...plugin.argv.slice(0, -2), 'docker-compose'] }
    for (const program of [plugin, standalone]) {
      const { status } = await host.exec({ ...program, argv: [...program.argv, 'version'] })
      if (status === 0) return new Compose(host, program, files)
    }
    throw new ChaosError('Docker Compose is not installed on this machine.', 'Install the `docker compose` plugin.')
  }

  with(file: string): Compose {
    return new Compose(this.host, this.program, [...this.files, file])
  }

  command(...args: string[]): Command {
    return { ...this.program, argv: [...this.program.argv, ...this.files.map((file) => `--file=${file}`), ...args] }
  }

  async config(...flags: string[]): Promise<Config> {
    const { status, stdout, stderr } = await this.host.exec(this.command(...flags, 'config', '--format=json'))
    if (status !== 0)
      throw new ChaosError(
        `Compose cannot read ${this.files.join(', ')}: ${lastLines(stderr)}`,
        'Correct it, and check it with `docker compose config`.',
      )
    // Compose doubles each dollar sign, so that its output can be read as a Compose file again.
    const read = JSON.parse(stdout.replaceAll('$$', '$')) as Pick<Config, 'name'>
    return { services: {}, volumes: {}, networks: {}, secrets: {}, ...read }
  }

  /** With the services of every profile, since a script may `docker compose run` any of them. */
  async wholeConfig(...flags: string[]): Promise<Config> {
    const whole = await this.config(...flags, '--profile=*').catch(() => undefined)
    if (whole) return whole
    // One profile may be unreadable, say for a missing env_file. It cannot be started either, so read the others.
    const config = await this.config(...flags)
    for (const profile of (await this.host.read(this.command('config', '--profiles'))).match(/\S+/g) ?? []) {
      const more = await this.config(...flags, `--profile=${profile}`).catch(() => undefined)
      for (const key of ['services', 'volumes', 'networks'] as const) Object.assign(config[key], more?.[key])
    }
    return config
  }
}
