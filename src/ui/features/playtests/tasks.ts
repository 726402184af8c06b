import { tasksOf } from '#workers/pool'

export const playtestTasks = tasksOf('playtests')
