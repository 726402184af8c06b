import { tasksOf } from '#workers/pool'

export const levelTasks = tasksOf('levels')
