// A run's copy of a Compose project leaves the user's files, volumes, images and containers as they were.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, test } from 'vitest'
import { createProject } from '../testbed/compose.js'
import { startCompose } from '../testbed/dependencies.js'
import { killWithGuards } from '../testbed/leftovers.js'
import { needs } from '../testbed/needs.js'
import { NOBODY } from '../testbed/product.js'
import { createScope, waitFor } from '../testbed/scope.js'

const IDLE = ['sleep', '600']
const ODD = 'my $data, a:b'

describe.runIf(needs('containers', 'docker-compose')).concurrent('the copy of a project', { timeout: 240_000 }, () => {
  const suite = createScope()
  let daemon
  beforeAll(async () => {
    daemon = await startCompose(suite)
    // As membership of the docker group does.
    await daemon.namespace.sh(`chmod 711 ${daemon.dir}; chgrp ${NOBODY} ${daemon.dir}/docker.sock`)
  })
  afterAll(suite.close)

  /** A stopped project that keeps data in every way. `state()` is all of the user's that a run could change. */
  async function stoppedProject(t, options) {
    const describe = ({ name }) => ({
      'own/pgdata/row': 'old\n',
      'own/src/public/page': 'old\n',
      'own/src/settings': 'old\n',
      'own/bound/row': 'old\n',
      [`own/${ODD}/row`]: 'old\n',
      'own/single': 'old\n',
      'compose.yml': {
        name,
        services: {
          db: daemon.service(IDLE, {
            container_name: `${name}-database`,
            user: '999',
            volumes: ['./own/pgdata:/pgdata/', 'outer:/outer'],
          }),
          app: daemon.service(IDLE, {
            volumes: [
              ...['./own/src:/app', '/app/node_modules', './own/single:/single', './own/later/logs:/logs'],
              ...['fixed:/fixed', 'fresh:/fresh', 'bound:/bound'],
              { type: 'bind', source: `./own/${ODD.replace('$', '$$$$')}`, target: '/odd' },
              { type: 'tmpfs', target: '/scratch' },
            ],
          }),
          web: daemon.service(IDLE, {
            volumes: ['./own/src/public:/www:ro', './own/src/settings:/settings:ro', './own/src/made:/made:ro'],
          }),
          backup: daemon.service(IDLE, {
            volumes_from: ['web'],
            profiles: ['tools'],
            volumes: ['./own/pgdata:/pg', './own/src/made:/again'],
          }),
        },
        volumes: {
          outer: { external: true, name: `outer-${name}` },
          fixed: { name: `${name}_fixed` },
          fresh: { name: `fresh-${name}` },
          bound: { driver_opts: { type: 'none', o: 'bind', device: './own/bound' } },
        },
        networks: { default: { name: `net-${name}` } },
      },
    })
    const project = await createProject(t, daemon, describe, options)
    const { name, sh, workspace } = project
    const volumes = `${daemon.dir}/data/volumes`
    await sh(`docker volume create outer-${name}; docker-compose create db; docker volume create ${name}_fixed
      for volume in outer-${name} ${name}_fixed; do echo old >${volumes}/$volume/_data/row; done
      chown -R 999:998 own/pgdata ${volumes}/outer-${name}/_data; chmod 700 own/pgdata`)
    const state = async () => ({
      files: await sh(`set -- own ${volumes}/outer-${name} ${volumes}/${name}_fixed
        find "$@" -printf '%p %m %U %G %T@\\n' | sort; grep -r '' "$@" | sort`),
      docker: await sh(`{ docker ps -a --format '{{.Names}} {{.ID}} {{.State}}'; docker volume ls -q
        docker network ls --format '{{.Name}} {{.ID}}'; docker image ls --format '{{.Repository}} {{.ID}}'
        } | grep -E '${name}\\b|${name}_' | sort`),
      journal: await sh(`ls ${workspace.stateDir}/journal 2>/dev/null || true`),
    })
    return { ...project, state }
  }

  const WRITES = [
    `docker-compose exec -T db sh -ec 'for file in /pgdata/row /outer/row; do echo new >>$file; done'`,
    `docker-compose exec -T app sh -ec 'for file in /app/public/page /app/settings /app/made/row /single /logs/row \
      /fixed/row /fresh/row /bound/row /odd/row; do echo new >>$file; done'`,
  ]

  test.for([
    ['root', {}],
    ['a user of the docker group', { uid: NOBODY }],
  ])('starts from the data of %s, shares it as the original would, and changes none', async ([, options], t) => {
    const { name, run, state, workspace } = await stoppedProject(t, options)
    const before = await state()
    const read = (service, script) => `docker-compose exec -T ${service} sh -ec '${script}' | xargs >>seen`
    const { result, output } = await run({
      setup: [
        ...WRITES,
        read('db', 'stat -c "%a %u %g" /pgdata; cat /pgdata/row /outer/row'),
        read('app', 'cat /single /fixed/row /bound/row /odd/row /logs/row /fresh/row'),
        read('web', 'cat /www/page /settings /made/row'),
        read('web', `getent hosts ${name}-database | wc -l; grep -c " /www overlay ro" /proc/mounts`),
        `docker-compose run --rm -T backup sh -c 'echo more >>/pg/row; cat /pg/row /settings' | xargs >>seen`,
      ],
      teardown: ['docker-compose exec -T db true'],
    })
    t.expect(result.verdict, output).toBe('passed')
    t.expect(workspace.read('seen').trim().split('\n')).toEqual([
      '700 999 998 old new old new',
      'old new old new old new old new new new',
      'old new old new new',
      '1 1',
      'old new more old new',
    ])
    t.expect(await state()).toEqual(before)
  })

  test.for(['the guard', 'a sweep'])('is taken down by %s after kill -9, with its data', async (who, t) => {
    const { start, state, workspace } = await stoppedProject(t)
    const before = await state()
    const run = start({ setup: WRITES, teardown: ['docker-compose ps'], duration: '60s' })
    await run.waitForOutput(/^ {2}during/m, { timeout: 180_000 })
    if (who === 'a sweep') await killWithGuards(run, workspace)
    else {
      run.killGroup('SIGKILL')
      await waitFor('the guards to end', () => workspace.processes().length === 0, { timeout: 90_000 })
      t.expect({ ...(await state()), journal: '' }).toEqual(before)
    }
    t.expect((await workspace.cli(['stop'])).code).toBe(0)
    t.expect(await state()).toEqual(before)
  })

  test('gets a whole copy where no overlay can be mounted, keeps its sockets, and is stopped cleanly', async (t) => {
    const stopping = 'trap "echo stopped | curl -s -m 1 --unix-socket /data/log.sock -d @- http://log; exit" TERM'
    const describe = ({ name }) => ({
      'data/row': 'old\n',
      'compose.yml': {
        name,
        services: {
          db: daemon.service(['sh', '-c', `${stopping}; echo new >>/data/row; sleep 600 & wait`], {
            volumes: ['./data:/data'],
            stop_grace_period: '10s',
          }),
        },
      },
    })
    const docker = `#!/bin/sh\nfor word; do shift; set -- "$@" "$(echo "$word" | sed s/redirect_dir=on/unknown=on/)"; done
      PATH=\${PATH#*:} exec docker "$@"`
    const bin = { docker: docker.replace('for word', '[ "$1 $2" != "volume create" ] || for word') }
    const { run, workspace, sh } = await createProject(t, daemon, describe, { bin })
    const listen = `http.createServer((request) => request.pipe(process.stdout)).listen(process.argv[1], () => console.log('up'))`
    const log = daemon.namespace.start([process.execPath, '-e', listen, join(workspace.dir, 'data/log.sock')])
    await log.waitForOutput(/^up/)
    await sh('chown 999 data/row; chmod 750 data')
    const seeing = 'stat -c "%a" /data; stat -c %u /data/row; cat /data/row; grep -c overlay /proc/mounts'
    const { result, output } = await run({ setup: [`docker-compose exec -T db sh -c '${seeing}' | xargs >seen`] })
    t.expect([result.verdict, workspace.read('seen')], output).toEqual(['passed', '750 999 old new 0\n'])
    t.expect([workspace.read('data/row'), readdirSync(join(workspace.dir, 'data'))]).toEqual([
      'old\n',
      ['log.sock', 'row'],
    ])
    await log.waitForOutput(/stopped/, { timeout: 1000 })
  })

  test("is built from the checkout, and the user's tags are neither used nor moved", async (t) => {
    const describe = ({ name }) => ({
      Dockerfile: 'FROM testbed/host\nENV BUILT=checkout\n',
      'compose.yml': {
        name,
        services: {
          api: daemon.service(IDLE, {
            image: `old-${name}`,
            build: { context: '.', tags: [`more-${name}`] },
            pull_policy: 'always',
          }),
          worker: daemon.service(IDLE, { image: `old-${name}:latest` }),
          tool: daemon.service(IDLE, { image: `absent-${name}`, build: '.', profiles: ['build'] }),
          cron: daemon.service(IDLE, { image: `absent-${name}` }),
          Plain: daemon.service(IDLE, { image: undefined, build: '.' }),
        },
      },
    })
    const { name, run, sh, workspace } = await createProject(t, daemon, describe)
    const images = () => sh(`docker image ls --format '{{.Repository}} {{.ID}}' | grep -E '${name}\\b'`)
    await sh(`docker tag testbed/host old-${name}`)
    const before = await images()
    const setup = ['for one in api worker cron Plain; do docker-compose exec -T $one printenv BUILT; done >seen']
    const { result, output } = await run({ setup })
    t.expect([result.verdict, workspace.read('seen')], output).toEqual(['passed', 'checkout\n'.repeat(4)])
    t.expect(await images()).toBe(before)
  })
})
