import type { SandboxOutcome } from '#core/sandbox'

/** A busy worker says this often that calls still return. */
export const HEARTBEAT_MS = 50

export interface Job {
  program: string
  input: unknown
  /** Of the designer's script that the program will load, if it loads one. */
  scriptHash: string | undefined
}

export type Report = 'alive' | { log: string } | { outcome: SandboxOutcome }

/** An address from which `source` can be imported. Stack traces call it `name`. */
export function moduleUrl(source: string, name: string): string {
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(`${source}\n//# sourceURL=${name}`)}`
}
