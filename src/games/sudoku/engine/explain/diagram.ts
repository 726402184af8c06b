import type { Candidate, Cell, House } from '../grid'

/**
 * How a candidate takes part. `on` and `off` are true and false under an assumption, or the two colours of a
 * cluster. At least one `key` candidate must be true.
 */
export type Role = 'pattern' | 'key' | 'on' | 'off' | 'assumed' | 'placed' | 'eliminated'

export interface Mark {
  candidate: Candidate
  role: Role
  /** Its turn in a sequence of forced singles. */
  turn?: number
}

/** Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false. */
export interface Link {
  from: Candidate
  to: Candidate
  strong: boolean
}

/** What to draw over the board. A later mark on a candidate replaces an earlier one. */
export interface Diagram {
  /** Where the pattern lies. */
  houses?: House[]
  /** Where it acts. */
  coverHouses?: House[]
  cells?: Cell[]
  /** Where something is wrong, such as the contradiction that ends an assumption. */
  faults?: Cell[]
  marks?: Mark[]
  links?: Link[]
}

export interface Branch {
  label: string
  sentence: string
  diagram: Diagram
}

export interface Explanation {
  sentence: string
  diagram: Diagram
  /** The parts of a proof that are read one at a time. */
  branches?: Branch[]
}

export const marked = (role: Role, candidates: readonly Candidate[]): Mark[] =>
  candidates.map((candidate) => ({ candidate, role }))
