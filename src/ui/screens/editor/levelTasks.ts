import { tasksOf } from '../../../workers/pool'

export const levelTasks = tasksOf<typeof import('../../../workers/tasks/levels')>('levels')
