import { rubricFor, type Project } from '#project/project'
import type { MysteryModel } from '../engine/model'
import type { DateChanges } from '../engine/schedule'
import { MYSTERY } from '../engine/terms'
import { game } from '../game'
import { schedules } from './schedules'

const NO_CHANGES: DateChanges = {}

export function mysteryModelIn(project: Pick<Project, 'catalogue' | 'games'>): MysteryModel {
  return rubricFor(project, game).model
}

export function dateChangesIn(project: Pick<Project, 'documents'>): DateChanges {
  return schedules.get(project, MYSTERY)?.dates ?? NO_CHANGES
}
