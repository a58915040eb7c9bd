import { sh, words } from '../../runtime/shell.js'
import { defineFault } from '../define.js'

export const containerPause = defineFault({
  use: 'Freeze a whole container: connections stay open and nothing answers.',
  evidence: 'container state',
  example: {},
  sites: ['container'],
  shape: {},
  describe: () => ({ summary: 'pause the container' }),
  plan(_params, { site }) {
    const paused = words(site.docker('ps', '--quiet', `--filter=id=${site.id}`, '--filter=status=paused').argv)
    const read = sh(`[ -n "$(${paused})" ] || { echo "the container is not paused"; exit 1; }`, 'docker')
    return {
      mechanism: 'docker pause',
      steps: [
        {
          kind: 'shell',
          what: `the pause of ${site.label}`,
          run: [site.docker('pause', site.id)],
          undo: [site.docker('unpause', site.id)],
          stops: 'container',
          gone: sh(`paused=$(${paused}) && [ -z "$paused" ]`, 'docker'),
          meter: { read, shows: `${site.label} was paused` },
        },
      ],
    }
  },
})
