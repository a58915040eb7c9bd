import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { filesOf } from '../../src/targets/compose/config.js'
import { planMounts } from '../../src/targets/compose/mounts.js'
import { assertOwnVolumes, assertRoomFor } from '../../src/targets/compose/obstacles.js'
import { overrideOf } from '../../src/targets/compose/override.js'
import { tempDir } from '../testbed/scope.js'

const configOf = (services, more) => ({ name: 'shop-chaos-1', services, volumes: {}, networks: {}, ...more })
const bind = (source, target, read_only) => ({ type: 'bind', source, target, read_only })
const MACHINE = { volumes: [], root: '/var/lib/docker', mountPoints: [], sockets: [] }

test('only one file with a default name brings an override file', (t) => {
  const dir = tempDir(t, { 'docker-compose.override.yaml': '' })
  const counts = ['compose.yaml', 'docker-compose.yml', 'compose.ci.yml', ['compose.yaml']].map(
    (given) => filesOf(given, dir).length,
  )
  expect(counts).toEqual([2, 2, 1, 1])
})

describe('the mounts of a copy', () => {
  const plan = (volumes, machine, declared = {}) =>
    planMounts(configOf({ app: { volumes } }, { volumes: declared }), { ...MACHINE, ...machine })

  test('are left alone where nothing of the user can be written', (t) => {
    const kept = [
      bind(tempDir(t), '/conf', true),
      bind('/', '/host', true),
      bind('/dev/null', '/x'),
      bind('/sys', '/y'),
    ]
    const own = [
      { type: 'tmpfs', target: '/t' },
      { type: 'volume', target: '/a' },
      { type: 'volume', source: 'db', target: '/d' },
    ]
    expect(plan([...kept, ...own], {}, { db: { name: 'shop-chaos-1_db' } })).toEqual({
      standIns: [],
      mounts: new Map(),
    })
  })

  test('share one stand-in between a folder and a link to it', (t) => {
    const dir = tempDir(t, { 'data/row': '' })
    symlinkSync('data', join(dir, 'link'))
    const { mounts } = plan([bind(join(dir, 'data'), '/a'), bind(join(dir, 'link'), '/b', true)])
    expect(mounts.get('app')).toMatchObject([
      { source: 'shop-chaos-1_copy-1' },
      { source: 'shop-chaos-1_copy-1', read_only: true },
    ])
  })

  test('include the file systems below a folder, unless another mount hides them', (t) => {
    const dir = tempDir(t, { 'disk/row': '', 'hidden/row': '' })
    const mountPoints = ['disk', 'hidden'].map((name) => join(dir, name))
    const { mounts } = plan([bind(dir, '/app'), { type: 'volume', target: '/app/hidden' }], { mountPoints })
    expect(mounts.get('app').map(({ target, source }) => [target, source])).toEqual([
      ['/app', 'shop-chaos-1_copy-1'],
      ['/app/disk', 'shop-chaos-1_copy-2'],
      ['/app/hidden', undefined],
    ])
  })

  test("keep the user's volume if it is only read", () => {
    const volumes = [{ Name: 'certs', Driver: 'local', Mountpoint: '/m' }]
    const mount = { type: 'volume', source: 'key', target: '/c', read_only: true }
    const { standIns, mounts } = plan([mount], { volumes }, { key: { name: 'certs' } })
    expect([standIns, mounts.get('app')]).toEqual([
      [],
      [{ ...mount, source: 'external.certs', volume: { nocopy: true } }],
    ])
  })

  test('are refused where no copy can be made', () => {
    const share = { share: { name: 'shop-chaos-1_share', driver_opts: { type: 'nfs', device: ':/exports' } } }
    expect(() => plan([{ type: 'volume', source: 'share', target: '/s' }], {}, share)).toThrow(
      'on a device or a server (nfs)',
    )
    expect(() => plan([bind('/', '/host')])).toThrow("holds Docker's own data")
    expect(() => assertOwnVolumes(configOf({ app: { volumes_from: ['container:db'] } }))).toThrow(
      'the volumes of container:db',
    )
  })
})

describe('the override file of a copy', () => {
  const servicesOf = (services, containers = []) => {
    const text = overrideOf({
      title: 'shop',
      config: configOf(services),
      mounts: new Map(),
      taken: { containers, networks: [] },
    })
    return parse(text).services
  }

  test('leads every use of a built image to the one that the copy builds', () => {
    const services = servicesOf({
      base: { build: { dockerfile_inline: 'FROM debian' } },
      api: { image: 'docker.io/acme/api', build: { dockerfile_inline: 'FROM --platform=linux shop-base AS one' } },
      worker: { image: 'acme/api:latest' },
      old: { image: 'acme/api:1' },
    })
    expect(services.api.build).toEqual({ additional_contexts: { 'shop-base': 'service:base' } })
    expect([services.worker, services.old]).toEqual([{ image: 'shop-chaos-1-api', pull_policy: 'never' }, {}])
  })

  test('replaces a container_name only if it is taken, also where another service names it', () => {
    const services = { db: { container_name: 'db' }, api: { container_name: 'api', network_mode: 'container:db' } }
    expect(servicesOf(services, ['db'])).toMatchObject({
      db: { container_name: 'shop-chaos-1-db' },
      api: { network_mode: 'container:shop-chaos-1-db' },
    })
    expect(servicesOf(services)).toEqual({ db: {}, api: {} })
  })
})

test("a copy does not start beside a running container that has its container_name, or its service's traffic", () => {
  const running = {
    Id: 'abc',
    Name: '/shop-db',
    Config: { Labels: { 'com.docker.compose.project': 'shop', 'com.docker.compose.service': 'db' } },
    NetworkSettings: { Networks: { proxy: {} } },
  }
  const start = (db) => () =>
    assertRoomFor(
      configOf({ db }, { name: 'shop', networks: { outer: { name: 'proxy', external: true } } }),
      [running],
      [],
      [],
    )
  expect(start({ container_name: 'shop-db' })).toThrow('has the container_name of db')
  expect(start({ networks: { outer: null } })).toThrow('on the external network proxy')
  expect(start({})).not.toThrow()
})
