import type { Finding } from '#core/finding'
import { findingsOf } from '#project/findings'
import type { Project, Ratings } from '#project/project'
import { useProject } from './project'
import { useRatings } from './ratings'

let last: { project: Project; ratings: Ratings; findings: Finding[] } | undefined

/** Every component that asks shares one list. */
function sharedFindings(project: Project, ratings: Ratings): Finding[] {
  if (last?.project !== project || last.ratings !== ratings) {
    last = { project, ratings, findings: findingsOf(project, ratings) }
  }
  return last.findings
}

export function useFindings(): Finding[] {
  return sharedFindings(useProject(), useRatings())
}
