import type { Draft } from '../../edit'
import type { Project } from '../../project'

/** What became of something that an addition could not simply add. */
export interface Outcome {
  fate: 'replaced' | 'merged' | 'both kept' | 'left out'
  /** Such as `Track “Main”`. */
  subject: string
  detail: string
}

/** What adding a project did, beside adding what was new. */
export interface AdditionReport {
  outcomes: Outcome[]
  /** The id that each item of the other project has in this one, by its key there. */
  ids: Map<string, string>
}

/** An addition under way. */
export interface Addition extends AdditionReport {
  draft: Draft
  /** This project as it was. */
  before: Project
  other: Project
  /** For loose files, the folder that they lay in: empty, or ending in `/`. */
  looseIn?: string
  /** The other project's kept files that were dealt with along with their item or game. */
  settled: Set<string>
}

export function note({ outcomes }: Addition, fate: Outcome['fate'], subject: string, detail: string): void {
  outcomes.push({ fate, subject, detail })
}

/** Puts the other project's bytes for a file in place of ours. Where it keeps none, the studio's own layout gives them. */
export function takeFile({ draft, other, settled }: Addition, from: string, to = from): void {
  const file = other.files.get(from)
  if (file) draft.put('files', to, file)
  else draft.remove('files', to)
  settled.add(from)
}
