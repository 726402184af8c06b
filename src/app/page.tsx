import { createRoot } from 'react-dom/client'
import { screen as levelEditor } from '#games/levels/ui/screen'
import { view as levelView } from '#games/levels/ui/view'
import { screen as mysteryScreen } from '#games/mystery/ui/screen'
import { view as mysteryView } from '#games/mystery/ui/view'
import { screen as rulesScreen } from '#games/own/ui/rules/screen'
import { screen as ownLevelScreen } from '#games/own/ui/screen'
import { view as ownView } from '#games/own/ui/view'
import { screen as sudokuScreen } from '#games/sudoku/ui/screen'
import { view as sudokuView } from '#games/sudoku/ui/view'
import { view as tableView } from '#games/table/ui/view'
import { screen as simulator } from '#simulator/ui/screen'
import { preloadScreenAt } from '#ui/catalogue/preloading'
import { startWorkspace } from '#ui/features/projects/workspace'
import { useAddress } from '#ui/routing/router'
import { App } from '#ui/shell/App'
import { workOffline } from '#ui/shell/offline'
import { SHARED_SCREENS } from '#ui/shell/screens'
import { startPool } from '#workers/pool'
import { catalogue } from './catalogue'

/** On a slower connection the shell is drawn first. */
const SCREEN_WAIT_MS = 100

const views = [levelView, mysteryView, sudokuView, ownView, tableView]
const screens = [levelEditor, rulesScreen, ownLevelScreen, mysteryScreen, sudokuScreen, simulator]

startPool(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }))

const preloading = preloadScreenAt(useAddress.getState(), SHARED_SCREENS)

// Rendering first would show, and might save, defaults in place of what is stored.
void startWorkspace(catalogue).then(async () => {
  await Promise.race([preloading, new Promise((resolve) => setTimeout(resolve, SCREEN_WAIT_MS))])
  createRoot(document.getElementById('root')!).render(<App views={views} screens={screens} />)
  workOffline()
})
