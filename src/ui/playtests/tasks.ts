import { tasksOf } from '../../workers/pool'

export const playtestTasks = tasksOf<typeof import('../../workers/tasks/playtests')>('playtests')
