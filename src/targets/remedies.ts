// What a failed command means, and what to do about it.
import type { Command, Output } from '../model/command.js'
import { ChaosError } from '../model/errors.js'
import type { Problem } from '../model/result.js'
import { lastLines } from '../runtime/shell.js'
import { LOST } from './guard.js'

type Remedy = [symptom: RegExp, hint: string, kind?: Problem['kind']]

const CONNECTION: Remedy[] = [
  [
    /host key verification failed|host identification has changed/i,
    "Its host key is unknown or has changed. Check the key's fingerprint and add it to known_hosts.",
  ],
  [/permission denied \(/i, 'ssh must work without a prompt: load a key into the agent, or name it in ~/.ssh/config.'],
  [/sudo/, 'This step needs root: run as root, or allow this user passwordless sudo. A `proxy` fault needs neither.'],
  [/spawn ssh ENOENT/, 'Install the OpenSSH client.'],
  [/spawn sh ENOENT/, 'This fault needs a POSIX shell. Only `proxy` faults and traffic_spike work without one.'],
  [/ssh|connection|timeout/i, 'Check that the host is up and that `ssh` reaches it from here.', 'retryable'],
  [/stopped answering/, 'Check that the machine is up and not overloaded.', 'retryable'],
]

const KUBECTL: Remedy[] = [
  [/forbidden/i, 'Grant the Role in docs/kubernetes.md to this user, in this namespace.'],
  [
    /unauthorized|logged in|provide credentials/i,
    'The cluster refused the credentials: renew those in the kubeconfig.',
  ],
  [
    /unable to connect|connection.* refused|timeout|timed out|no route|EOF|unable to handle|connection reset/i,
    "Check that the cluster's API server is up and can be reached from here.",
    'retryable',
  ],
  [
    /no matches for kind|doesn't have a resource type|could not find the requested resource/i,
    'Install Chaos Mesh in the cluster. Only pod_kill works without it.',
  ],
  [/context/i, 'Name a context that `kubectl config get-contexts` lists, in target.kubernetes.context.'],
  [/invalid|denied the request|strict decoding|unable to parse/i, 'Correct the fault or selector as the message says.'],
]

const DOCKER: Remedy[] = [
  [/permission denied/i, 'Add this user to the docker group, or run as root.'],
  [/cannot connect/i, 'Start Docker, or point DOCKER_HOST at its socket.', 'retryable'],
]

const ANY: Remedy[] = [
  [
    /operation not permitted/i,
    'This needs root with the NET_ADMIN capability, or a `proxy` fault, which needs neither.',
  ],
]

/** The status of a step that the guard ended for taking too long. */
export const KILLED = 137

function remediesFor(as: Command['as']): Remedy[] {
  if (as === 'kubectl') return KUBECTL
  return as === 'docker' ? DOCKER : ANY
}

export function failure(doing: string, as: Command['as'], output: Output): ChaosError {
  const lost = output.status === LOST
  const fallback = output.status === KILLED ? 'it timed out' : `exit status ${output.status}`
  const said = lastLines(output.stderr) || lastLines(output.stdout) || (lost ? 'the connection closed' : fallback)
  const remedies = lost ? CONNECTION : remediesFor(as)
  const [, hint, kind] = remedies.find(([symptom]) => symptom.test(said)) ?? []
  const cause = said.replace(/^spawn (\S+) ENOENT$/, '$1 is not installed.')
  return new ChaosError(`${doing}: ${cause}`, hint ?? '`chaos-action plan` shows the commands: try them by hand.', {
    kind,
  })
}

export const lostGuard = (where: string, what: string, said: string) =>
  new ChaosError(
    `Lost the guard on ${where} while it held ${what}${said ? `: ${said}` : '.'}`,
    'It was killed, the link to it broke, or this process stalled. Run the experiment again.',
    { kind: 'retryable' },
  )

const PACKAGES: Record<string, string> = {
  'stress-ng': 'stress-ng',
  tc: 'iproute2',
  ip: 'iproute2',
  ss: 'iproute2',
  nft: 'nftables',
  nsenter: 'util-linux',
  setsid: 'util-linux',
}

/** The Debian packages that provide these programs, where we know them. */
export const packagesFor = (tools: string[]) => [...new Set(tools.flatMap((tool) => PACKAGES[tool] ?? []))]

export function missingTools(tools: string[], where: string): ChaosError {
  const packages = packagesFor(tools).join(' ')
  return new ChaosError(
    `${tools.join(' and ')} ${tools.length > 1 ? 'are' : 'is'} not installed on ${where}.`,
    packages
      ? `Install it there, for example with \`sudo apt-get install ${packages}\`.`
      : 'Install it there and put it on the PATH.',
  )
}
