export interface Approval {
  login: string
  /** When a review was given, in milliseconds since the epoch. Environment approvals carry no time. */
  at?: number
}

/** The CI job that a run belongs to. A method that cannot get its answer throws a ChaosError. */
export interface Workflow {
  /** Who started this attempt. */
  actor: string
  url: string
  /** The checkout's folder. */
  workspace: string
  /** Whether the job is about a fork's pull request, and yet has this repository's secrets. */
  privilegedFork(): Promise<boolean>
  /** Absent without a token. The path is from the repository's root; undefined when there is no such file. */
  readFromDefaultBranch?: (path: string) => Promise<Buffer | undefined>
  /** Valid approvals, without the pull request's author or whoever dispatched the run. A person may repeat. */
  approvals(): Promise<Approval[]>
  /** The deployment environment that the job's OIDC token names, if any. */
  environment(): Promise<string | undefined>
  /** Whether the pull request or an open issue has this label now. */
  hasLabel(label: string): Promise<boolean>
}
