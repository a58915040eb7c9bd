import { containerKill } from './container/kill.js'
import { containerPause } from './container/pause.js'
import type { FaultType } from './define.js'
import { command } from './host/command.js'
import { cpuStress } from './host/cpu-stress.js'
import { diskFill } from './host/disk-fill.js'
import { diskStress } from './host/disk-stress.js'
import { memoryExhaust } from './host/memory-exhaust.js'
import { trafficSpike } from './host/traffic-spike.js'
import { chaosMesh } from './kubernetes/chaos-mesh.js'
import { podFailure } from './kubernetes/pod-failure.js'
import { podKill } from './kubernetes/pod-kill.js'
import { networkBandwidth } from './network/bandwidth.js'
import { connectionReset } from './network/connection-reset.js'
import { networkCorrupt } from './network/corrupt.js'
import { networkDuplicate } from './network/duplicate.js'
import { halfOpen } from './network/half-open.js'
import { httpDrip } from './network/http-drip.js'
import { httpError } from './network/http-error.js'
import { networkLatency } from './network/latency.js'
import { networkLoss } from './network/loss.js'
import { lostReply } from './network/lost-reply.js'
import { networkPartition } from './network/partition.js'
import { processKill } from './process/kill.js'
import { processPause } from './process/pause.js'

/** Schemas, templates, MCP tools and the reference in the docs all follow from this. */
export const FAULTS = new Map<string, FaultType>([
  ['cpu_stress', cpuStress],
  ['memory_exhaust', memoryExhaust],
  ['disk_stress', diskStress],
  ['disk_fill', diskFill],
  ['network_latency', networkLatency],
  ['network_loss', networkLoss],
  ['network_corrupt', networkCorrupt],
  ['network_duplicate', networkDuplicate],
  ['network_bandwidth', networkBandwidth],
  ['network_partition', networkPartition],
  ['connection_reset', connectionReset],
  ['half_open', halfOpen],
  ['lost_reply', lostReply],
  ['http_error', httpError],
  ['http_drip', httpDrip],
  ['process_pause', processPause],
  ['process_kill', processKill],
  ['container_pause', containerPause],
  ['container_kill', containerKill],
  ['pod_kill', podKill],
  ['pod_failure', podFailure],
  ['chaos_mesh', chaosMesh],
  ['traffic_spike', trafficSpike],
  ['command', command],
])
