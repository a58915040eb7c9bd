import { ChaosError } from '../../model/errors.js'
import { quote, sh, words } from '../../runtime/shell.js'
import { defineFault } from '../define.js'
import { onPods } from '../kubernetes/shared/resource.js'
import { signal } from '../process/shared/find.js'

// The seconds that `docker stop` gives a container.
const GRACE = 10

export const containerKill = defineFault({
  use: 'Kill a container. Under Docker it is started again when the fault ends; in a pod, the kubelet restarts it.',
  evidence: 'container state; Chaos Mesh records',
  example: { signal: 'SIGKILL' },
  sites: ['container', 'kubernetes'],
  confirm: true,
  shape: { signal },
  mistakes: ({ signal }, kind) =>
    kind === 'kubernetes' && signal !== 'KILL' ? [['signal', 'can only be SIGKILL on Kubernetes.']] : [],
  describe: ({ signal }) => ({ summary: `SIG${signal} to the container` }),
  plan({ signal }, on) {
    const { site } = on
    if (site.kind === 'kubernetes') {
      const containerNames = site.containers ?? [...new Set(site.pods.flatMap((pod) => pod.containers[0]?.name ?? []))]
      const plan = onPods('PodChaos', { action: 'container-kill', containerNames }, { ...on, site })
      return { ...plan, abrupt: true, traits: { once: true, instant: true, takesPods: true } }
    }
    if (site.autoRemove) {
      const message = `${site.label} was started with --rm, so it could not be started again after a kill.`
      throw new ChaosError(message, 'Start it without --rm, or use container_pause.')
    }
    const state = words(site.docker('inspect', '--format', '{{.State.Running}} {{.State.StartedAt}}', site.id).argv)
    const down = words(site.docker('ps', '--all', '--quiet', `--filter=id=${site.id}`, '--filter=status=exited').argv)
    const ended = `now=$(${state}) && [ "$now" != ${quote(`true ${site.startedAt}`)} ]`
    // Starting a container that is still shutting down does nothing, and it would then stay down.
    const exited = `end=$(($(date +%s) + ${GRACE})); until ${ended} || [ $(date +%s) -ge $end ]; do sleep 1; done`
    return {
      mechanism: 'docker kill',
      abrupt: true,
      traits: { once: true, losesPorts: site.randomPorts },
      victims: [site.id],
      steps: [
        {
          kind: 'shell',
          what: `the kill of ${site.label}`,
          run: [site.docker('kill', `--signal=${signal}`, site.id)],
          undo: [...(signal === 'KILL' ? [] : [sh(exited, 'docker')]), site.docker('start', site.id)],
          stops: 'container',
          gone: sh(`down=$(${down}) && [ -z "$down" ]`, 'docker'),
          meter: {
            read: sh(`${ended} || { echo "the container outlived the signal"; exit 1; }`, 'docker'),
            shows: `${site.label} exited`,
          },
        },
      ],
    }
  },
})
