import { tasksOf } from '#workers/pool'

export const tasks = tasksOf('simulator')
