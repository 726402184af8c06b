import '../styles/base.css'
import { Suspense, useState } from 'react'
import { Route, Router, Switch } from 'wouter'
import { FloatingLayer } from '../kit/layer'
import { Toaster } from '../kit/Toaster'
import { TooltipProvider } from '../kit/Tooltip'
import { SCREENS } from '../screens/registry'
import { useWouterLocation } from './router'

const inFragment = (path: string) => `#${path}`

export function App() {
  const [floating, setFloating] = useState<HTMLElement | null>(null)
  return (
    <Router hook={useWouterLocation} hrefs={inFragment}>
      <TooltipProvider delayDuration={350}>
        <FloatingLayer value={floating}>
          <main style={{ height: '100dvh', overflow: 'auto', marginLeft: 208, background: 'var(--canvas)' }}>
            <Suspense>
              <Switch>
                {SCREENS.flatMap(({ routes, Component }) =>
                  routes.map((route) => (
                    <Route key={route} path={route}>
                      <Component />
                    </Route>
                  )),
                )}
              </Switch>
            </Suspense>
          </main>
          <section ref={setFloating} aria-label="Menus and messages">
            <Toaster />
          </section>
        </FloatingLayer>
      </TooltipProvider>
    </Router>
  )
}
