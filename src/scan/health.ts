/** The names of the probes that ask the service's health checks. They are none of the experiment's own. */
export const HEALTH = { liveness: 'the liveness check', readiness: 'the readiness check' }

/** Requests a second to each, unless the service carries less. */
export const HEALTH_RATE = 3
