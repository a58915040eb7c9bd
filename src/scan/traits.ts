/** Findings and facts ask for these, and never for a trial by its name. */
export type Trait =
  /** The dependency answers correctly, but late. */
  | 'delay'
  /** It is connected, and silent. */
  | 'stall'
  /** It fails at once, in any way. */
  | 'outage'
  /** It refuses connections, for long enough to tell which probes need it. */
  | 'refusal'
  /** The fault is over as soon as it has happened. */
  | 'instant'
  /** The fault does not wait for the requests that it has met. */
  | 'brief'
  /** It lasts for long enough to watch the service's memory. */
  | 'long'
  /** What it has done stays until the service's recovery has been judged. */
  | 'lasting'
  /** Connections die, and nothing tells the client. */
  | 'silence'
  /** Connections refuse writes, until the client has replaced them. */
  | 'demotion'
  /** Some sound clients have no defence against it. */
  | 'rare'
  /** The service starts under the fault. */
  | 'start'
  /** The service is told to end. */
  | 'stop'
  /** The trial is judged by reading its writes back. */
  | 'writes'

export interface TrialInfo {
  id: string
  /** What follows the dependency's name, such as "hangs". */
  phrase: string
  /** The same by protocol, where that says more. */
  phrases?: Record<string, string | undefined>
  traits: Trait[]
}
