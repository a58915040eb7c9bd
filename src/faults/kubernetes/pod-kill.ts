import { sh, words } from '../../runtime/shell.js'
import { DAY, duration, plural } from '../../schema/units.js'
import { defineFault } from '../define.js'

export const podKill = defineFault({
  use: 'Delete pods, to test that the rest carry the load and that replacements come up. Needs only kubectl.',
  evidence: 'pods gone',
  example: { grace_period: '0s' },
  sites: ['kubernetes'],
  confirm: true,
  shape: { grace_period: duration(0, DAY).prefault('0s').describe('How long the pods get to shut down') },
  describe: () => ({ summary: 'delete pods' }),
  async plan({ grace_period }, { site }) {
    await site.may(['delete'], 'pods', site.namespace)
    const names = site.pods.map((pod) => pod.name)
    const within = `--namespace=${site.namespace}`
    // Without --force, kubectl turns a period of 0 into 1.
    const grace =
      grace_period === 0 ? ['--grace-period=0', '--force'] : [`--grace-period=${Math.ceil(grace_period / 1000)}`]
    const columns = '--output=custom-columns=:.metadata.uid,:.metadata.deletionTimestamp'
    const list = words(site.kubectl('get', 'pods', within, columns).argv)
    // By uid, since a StatefulSet's replacement has the same name.
    const left = `echo "$pods" | grep -qE '^(${site.pods.map((pod) => pod.uid).join('|')}) +<none>'`
    return {
      mechanism: 'kubectl delete',
      abrupt: true,
      traits: { once: true, instant: true, takesPods: true },
      steps: [
        {
          kind: 'shell',
          what: 'the deletion of the pods',
          run: [site.kubectl('delete', 'pods', ...names, within, ...grace, '--wait=false')],
          undo: [],
          meter: {
            read: sh(
              `pods=$(${list}) || exit; if ${left}; then echo "the pods are still there"; exit 1; fi`,
              'kubectl',
            ),
            shows: `${plural(names.length, 'pod')} gone`,
          },
        },
      ],
    }
  },
})
