import { serveThread } from '#cli/threads'

serveThread({
  measure: async () => (await import('#cli/measure')).measureTask((await import('./catalogue')).catalogue),
  'sudoku-reports': async () => (await import('#games/sudoku/cli/reports')).reportsTask,
})
