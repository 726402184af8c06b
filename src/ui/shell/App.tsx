import '../styles/base.css'
import clsx from 'clsx'
import { Suspense, useEffect, useRef, useState } from 'react'
import { matchRoute, Route, Router, useRouter } from 'wouter'
import { Boundary } from '../kit/Boundary'
import { FloatingLayer } from '../kit/layer'
import { Toaster } from '../kit/Toaster'
import { TooltipProvider } from '../kit/Tooltip'
import { ProjectHost } from '../projects/ProjectHost'
import { SCREENS } from '../screens/registry'
import { useChromeHidden } from './chrome'
import { NotFound } from './NotFound'
import { useOpenDialog } from './openDialog'
import { Rail } from './Rail'
import { usePath, useWouterLocation } from './router'
import styles from './Shell.module.css'
import { TopBar } from './TopBar'
import { useStudioShortcuts } from './useStudioShortcuts'

const ROUTES = SCREENS.flatMap((screen) => screen.routes.map((route) => ({ screen, route })))
const inFragment = (path: string) => `#${path}`

export function App() {
  const [floating, setFloating] = useState<HTMLElement | null>(null)
  return (
    <Router hook={useWouterLocation} hrefs={inFragment}>
      <TooltipProvider delayDuration={350}>
        <FloatingLayer value={floating}>
          <Shell />
          <section ref={setFloating} aria-label="Menus and messages">
            <Toaster />
            <OpenDialog />
          </section>
        </FloatingLayer>
      </TooltipProvider>
    </Router>
  )
}

function Shell() {
  const path = usePath()
  const { parser } = useRouter()
  const bare = useChromeHidden()
  const main = useRef<HTMLElement>(null)
  const match = ROUTES.find(({ route }) => matchRoute(parser, route, path)[0])
  useStudioShortcuts()

  const shownPath = useRef(path)
  useEffect(() => {
    if (shownPath.current === path) return
    shownPath.current = path
    main.current?.scrollTo(0, 0)
    // A link that left with its screen would otherwise send the keyboard back to the top of the page.
    if (document.activeElement === document.body) main.current?.focus()
  }, [path])

  return (
    <div className={clsx(styles.shell, bare && styles.bare)}>
      <header className={styles.top} hidden={bare}>
        <a
          href={inFragment(path)}
          className={styles.skip}
          onClick={(event) => {
            event.preventDefault()
            main.current?.focus()
          }}
        >
          Skip to content
        </a>
        <TopBar screen={match?.screen} />
      </header>
      <div className={styles.side} hidden={bare}>
        <Rail screen={match?.screen} />
      </div>
      <main ref={main} className={styles.main} tabIndex={-1}>
        <ProjectHost />
        <Boundary what="This screen" resetKey={path}>
          {match ? (
            <Route path={match.route}>
              <match.screen.Component />
            </Route>
          ) : (
            <NotFound />
          )}
        </Boundary>
      </main>
    </div>
  )
}

function OpenDialog() {
  const { dialog } = useOpenDialog()
  return (
    <Boundary what="The dialog" resetKey={dialog} quiet>
      <Suspense>{dialog}</Suspense>
    </Boundary>
  )
}
