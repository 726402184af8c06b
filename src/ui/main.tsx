import { createRoot } from 'react-dom/client'
import { workOffline } from './offline'
import { startWorkspace } from './projects/workspace'
import { App } from './shell/App'

// Rendering first would show, and might save, defaults in place of what is stored.
void startWorkspace().then(() => {
  createRoot(document.getElementById('root')!).render(<App />)
  workOffline()
})
