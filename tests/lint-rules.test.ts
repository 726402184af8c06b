import { expect, test } from 'vitest'
import { importFault } from '../scripts/lint-rules.mjs'

test.each([
  ['app/page.tsx', '#games/chess/ui/view', undefined],
  ['games/chess/ui/Stage.tsx', '#ui/kit/Button', undefined],
  ['games/chess/ui/Stage.tsx', '../engine/moves', undefined],
  ['games/chess/game.ts', './project/paths', undefined],
  ['games/chess/tasks.ts', '#workers/progress', undefined],
  ['ui/features/ramp/RampScreen.tsx', '../../kit/Page', undefined],
  ['ui/kit/Notice.tsx', '#core/result', undefined],
  ['core/game.ts', 'zod', undefined],
  ['adaptive/index.ts', 'zod', 'The adaptive library has no dependencies.'],
  ['adaptive/index.ts', '#core/text', 'adaptive may not import core.'],
  ['games/chess/ui/Stage.tsx', '#games/sudoku/ui/view', 'games/chess may not import games/sudoku.'],
  ['games/chess/game.ts', '../sudoku/game', 'Use the alias #games/sudoku/game.'],
  [
    'games/chess/game.ts',
    '#games/chess/engine/moves',
    'Within one game or folder of src, use a relative path.',
  ],
  ['games/chess/engine/moves.ts', '../ui/view', 'engine may not import ui.'],
  ['games/chess/engine/moves.ts', '#project/project', "A game's engine may not import project."],
  ['games/chess/tasks.ts', '#ui/store/project', "A game's tasks may not import ui."],
  ['games/chess/cli/chess.ts', '#ui/kit/format', "A game's cli may not import ui."],
  ['simulator/engine/rules.ts', '#games/chess/game', 'simulator may not import games/chess.'],
  ['project/project.ts', '#app/catalogue', 'project may not import app.'],
  ['ui/shell/App.tsx', '#games/chess/game', 'ui may not import games/chess.'],
  ['core/rating.ts', '#imports/sheet/cells', 'core may not import imports.'],
  ['ui/features/ramp/RampScreen.tsx', '../../shell/App', 'features may not import shell.'],
  ['ui/kit/Badge.tsx', '#core/rating', 'The kit knows nothing of the domain.'],
])('%s importing %s', (path, source, fault) => {
  expect(importFault(path, source)).toBe(fault)
})
