import type { MysteryModel } from '../games/mystery/model'
import type { DateChanges } from '../games/mystery/schedule'
import { MYSTERY } from '../games/mystery/terms'
import { collection as schedules } from './collections/schedules'
import { rubricIn, type Project } from './project'

const NO_CHANGES: DateChanges = {}

export function mysteryModelIn(project: Pick<Project, 'games'>): MysteryModel {
  return rubricIn(project, MYSTERY).model as MysteryModel
}

export function dateChangesIn(project: Pick<Project, 'documents'>): DateChanges {
  return schedules.get(project, MYSTERY)?.dates ?? NO_CHANGES
}
