/** How long one call into a designer's script may take. Nothing else about a script is timed. */
export const CALL_DEADLINE_MS = 5000

/** Code that a designer wrote, which runs only with the user's leave. */
export interface Script {
  source: string
  hash: string
}

/** What a program finds inside the sandbox. */
export interface SandboxHost {
  /** Says that the last call into the script has returned. It is cheap, so call it after each. */
  alive(): void
  /** Imports a script afresh, so that it keeps nothing from an earlier job. Stack traces call it `SCRIPT_NAME`. */
  load(source: string): Promise<Record<string, unknown>>
}

export const SCRIPT_NAME = 'rules.js'

/** The studio's own code that calls a script. It is the default export of a module imported with `?bundle`. */
export type Program<Input = unknown> = (input: Input, host: SandboxHost) => Promise<unknown>

/** A script can forge `value`, so check it before use. */
export type SandboxOutcome = { value: unknown } | { stopped: 'timeout' | 'memory' | 'crash' }

/** Runs the text of a `Program` away from the studio, without a clock or random numbers. */
export type Sandbox = (program: string, input: unknown) => Promise<SandboxOutcome>

/** Two scripts never share a sandbox. One for no script is for the studio's own code, such as a template. */
export type SandboxFor = (script: Script | undefined) => Sandbox

/** A sandbox rejects with this when it will not start a job. The message says why, as a sentence. */
export class ScriptRefused extends Error {}
