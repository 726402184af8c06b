import { tasksOf } from '../../../workers/pool'

export const tasks = tasksOf<typeof import('../../../workers/tasks/adaptive')>('adaptive')
