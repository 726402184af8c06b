/** A name that programs use, with the words that a designer reads. */
export interface Term {
  id: string
  label: string
  definition?: string
}

/** The label of a tier, mechanic or other term; an unknown id is shown as it is. */
export function labelOf(terms: readonly Term[], id: string): string {
  return terms.find((term) => term.id === id)?.label ?? id
}
