import { tasksOf } from '#workers/pool'

export const tableTasks = tasksOf('table')
