import '../kit/styles/base.css'
import clsx from 'clsx'
import { lazy, useEffect, useMemo, useRef, useState } from 'react'
import { matchRoute, Route, Router, useRouter } from 'wouter'
import { PageCatalogueContext, usePageCatalogue, type PageCatalogue } from '../catalogue/context'
import { NotFound } from '../components/NotFound'
import { UnlessUnread } from '../components/UnlessUnread'
import { Boundary } from '../kit/Boundary'
import { FloatingLayer } from '../kit/layer'
import { guardSecondClicks } from '../kit/secondClick'
import { Toaster } from '../kit/Toaster'
import { TooltipProvider } from '../kit/Tooltip'
import { useUncopied } from '../kit/transfer'
import { useChromeHidden } from '../routing/chrome'
import { useOpenDialog } from '../routing/openDialog'
import { keepsScroll, usePath, useWouterLocation } from '../routing/router'
import { ProjectHost } from './ProjectHost'
import { Rail } from './Rail'
import { SHARED_SCREENS } from './screens'
import styles from './Shell.module.css'
import { TopBar } from './TopBar'
import { useTour } from './tour/state'
import { useStudioShortcuts } from './useStudioShortcuts'

const CopyDialog = lazy(() => import('../kit/CopyDialog'))
const Tour = lazy(() => import('./tour/Tour'))

const inFragment = (path: string) => `#${path}`

export function App({ views, screens }: PageCatalogue) {
  const catalogue = useMemo(() => ({ views, screens: [...SHARED_SCREENS, ...screens] }), [views, screens])
  const [floating, setFloating] = useState<HTMLElement | null>(null)
  useEffect(guardSecondClicks, [])
  return (
    <Router hook={useWouterLocation} hrefs={inFragment}>
      <TooltipProvider delayDuration={350}>
        <FloatingLayer value={floating}>
          <PageCatalogueContext value={catalogue}>
            <Shell />
            <section ref={setFloating} aria-label="Menus and messages">
              <OpenTour />
              <Toaster />
              <OpenDialog />
            </section>
          </PageCatalogueContext>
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
  const match = usePageCatalogue()
    .screens.flatMap((screen) => screen.routes.map((route) => ({ screen, route })))
    .find(({ route }) => matchRoute(parser, route, path)[0])
  useStudioShortcuts()

  const shownPath = useRef(path)
  useEffect(() => {
    if (shownPath.current === path) return
    shownPath.current = path
    if (!keepsScroll(path)) main.current?.scrollTo(0, 0)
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
        {/* Without the key, the screen that was left would live on while the next one loads, and write to its address. */}
        <Boundary key={match?.route} what="This screen" resetKey={path}>
          {match ? (
            <Route path={match.route}>
              <UnlessUnread gameId={match.screen.gameId}>
                <match.screen.Component />
              </UnlessUnread>
            </Route>
          ) : (
            <NotFound />
          )}
        </Boundary>
      </main>
    </div>
  )
}

function OpenTour() {
  const isOn = useTour(({ tour }) => tour !== undefined)
  return (
    <Boundary what="The tour" resetKey={isOn} quiet>
      {isOn && <Tour />}
    </Boundary>
  )
}

function OpenDialog() {
  const { dialog } = useOpenDialog()
  const { uncopied } = useUncopied()
  return (
    <>
      <Boundary what="The dialog" resetKey={dialog} quiet>
        {dialog}
      </Boundary>
      <Boundary what="The dialog" resetKey={uncopied} quiet>
        {uncopied && <CopyDialog {...uncopied} />}
      </Boundary>
    </>
  )
}
