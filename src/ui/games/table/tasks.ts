import { tasksOf } from '../../../workers/pool'

export const tableTasks = tasksOf<typeof import('../../../workers/tasks/table')>('table')
