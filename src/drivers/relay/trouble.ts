/** A problem caused by the relay or by the experiment's file, which must not be blamed on the service. */
export type Trouble =
  | { kind: 'descriptors'; code: string }
  | { kind: 'speaks_tls' }
  | { kind: 'distrusted' }
  | { kind: 'unverified'; why: string }
