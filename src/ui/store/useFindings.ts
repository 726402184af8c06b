import type { Finding } from '#core/finding'
import { checkProject, type ProjectCheck } from '#project/findings'
import type { Project, Ratings } from '#project/project'
import { useProject } from './project'
import { useRatings } from './ratings'

let last: { project: Project; ratings: Ratings; check: ProjectCheck } | undefined

/** Every component that asks shares one answer. */
function sharedCheck(project: Project, ratings: Ratings): ProjectCheck {
  if (last?.project !== project || last.ratings !== ratings) {
    last = { project, ratings, check: checkProject(project, ratings) }
  }
  return last.check
}

export function useProjectCheck(): ProjectCheck {
  return sharedCheck(useProject(), useRatings())
}

/** The open ones. */
export function useFindings(): Finding[] {
  return useProjectCheck().open
}
