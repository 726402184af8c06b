import type { TechniqueId } from '../techniques'
import type { Symmetry } from './symmetry'

/** For one command. */
export const MAX_COUNT = 1_000_000

export interface GenerateRequest {
  tier: string
  seed: string
  symmetry?: Symmetry
  /** One that must appear in the solver's log. */
  technique?: TechniqueId
}

/** Each puzzle of a batch has a seed of its own, so a batch is the same however it is shared among workers. */
export function nthSeed(seed: string, index: number): string {
  return `${seed}/${index + 1}`
}
