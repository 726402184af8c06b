import { serveTasks } from '#workers/serve'

serveTasks(async () => (await import('./formats')).formats, {
  arrange: () => import('#workers/tasks/arrange'),
  engine: () => import('#workers/tasks/engine'),
  fileBytes: () => import('#workers/tasks/file-bytes'),
  files: () => import('#workers/tasks/files'),
  playtests: () => import('#workers/tasks/playtests'),
  records: () => import('#workers/tasks/records'),

  levels: () => import('#games/levels/tasks'),
  mystery: () => import('#games/mystery/tasks'),
  own: () => import('#games/own/tasks'),
  sudoku: () => import('#games/sudoku/tasks'),
  table: () => import('#games/table/tasks'),
  simulator: () => import('#simulator/tasks'),
})
