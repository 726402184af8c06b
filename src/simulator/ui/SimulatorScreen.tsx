import clsx from 'clsx'
import { Link2, Minimize2, Presentation } from 'lucide-react'
import { lazy, type ComponentType } from 'react'
import { Badge } from '#ui/kit/Badge'
import { Boundary } from '#ui/kit/Boundary'
import { Button } from '#ui/kit/Button'
import { Row } from '#ui/kit/Layout'
import { ProblemList } from '#ui/kit/Notice'
import { Page } from '#ui/kit/Page'
import { useShortcut } from '#ui/kit/shortcuts'
import { LinkTabs } from '#ui/kit/Tabs'
import { copyText } from '#ui/kit/transfer'
import { useHiddenChrome } from '#ui/routing/chrome'
import { useHelp } from '#ui/routing/help'
import { withQuery } from '#ui/routing/paths'
import { linkTo, useQuery, useQueryParam, useRouteParams } from '#ui/routing/router'
import { makeSetupToken } from '../engine/setup'
import { OneChild } from './child/OneChild'
import { labelOf, RULE_SETS, usePresets } from './controls/presets'
import { ChildrenMenu } from './fit/ChildrenMenu'
import { BeTheChild } from './play/BeTheChild'
import { Population } from './population/Population'
import { Replay } from './replay/Replay'
import { Ship } from './ship/Ship'
import styles from './Simulator.module.css'
import { SweetSpotContext } from './sweet-spot'
import { Tune } from './tune/Tune'
import { useSetup, type ViewProps } from './useSetup'
import { viewOf, VIEWS, type ViewId } from './views'

// Only Fit draws with Recharts.
const Fit = lazy(async () => ({ default: (await import('./fit/Fit')).Fit }))

const COMPONENTS: Record<ViewId, ComponentType<ViewProps>> = {
  child: OneChild,
  play: BeTheChild,
  population: Population,
  tune: Tune,
  replay: Replay,
  fit: Fit,
  ship: Ship,
}

const WITH_POPULATION: ViewId[] = ['population', 'tune', 'fit']

const HELP: Partial<Record<ViewId, string>> = {
  population: 'adaptive/simulated-children',
  replay: 'adaptive/logs',
  fit: 'adaptive/fit-children-to-a-log',
  ship: 'adaptive/use-the-rules-in-javascript',
}

export default function SimulatorScreen() {
  const params = useRouteParams<'view'>()
  const view = viewOf(params.view)
  useHelp(HELP[view])
  const { setup, change, token, problems } = useSetup()
  const rulesName = labelOf(usePresets(RULE_SETS), setup.rules)
  const query = useQuery()
  const [present, setPresent] = useQueryParam('present')
  const presenting = present !== ''
  const togglePresenting = () => setPresent(presenting ? '' : '1')
  useHiddenChrome(presenting)
  useShortcut('p', togglePresenting, { label: 'Present, or stop presenting' })
  useShortcut('Escape', togglePresenting, { enabled: presenting })

  function copyLink(): void {
    const link = withQuery(`/simulator/${view}`, { ...Object.fromEntries(query), run: makeSetupToken(setup) })
    void copyText(linkTo(link), 'Link')
  }

  const links = VIEWS.map(({ id, label }) => ({
    label,
    href: withQuery(`/simulator/${id}`, { run: token, present }),
    current: id === view,
  }))
  const View = COMPONENTS[view]
  return (
    <div className={clsx(styles.simulator, presenting && styles.presenting)}>
      <Page
        title="Simulator"
        subject={['Simulator', rulesName]}
        meta={
          <div className={styles.tabs}>
            <LinkTabs label="Simulator" links={links} />
          </div>
        }
        actions={
          <Row className={styles.actions}>
            {WITH_POPULATION.includes(view) && <ChildrenMenu {...{ setup, change }} />}
            {view === 'child' && (
              <span className={styles.model}>
                <Badge tone="warning">An assumed child</Badge>
              </span>
            )}
            {!presenting && (
              <Button icon={Link2} onClick={copyLink}>
                Copy link
              </Button>
            )}
            <Button
              icon={presenting ? Minimize2 : Presentation}
              variant={presenting ? 'ghost' : 'secondary'}
              onClick={({ currentTarget }) => {
                // Space should now play the run, not press this button again.
                currentTarget.blur()
                togglePresenting()
              }}
            >
              {presenting ? 'Stop presenting' : 'Present'}
            </Button>
          </Row>
        }
      >
        <ProblemList problems={problems} title="This link cannot be opened, so the default run is shown" />
        <SweetSpotContext value={setup.goal.sweetSpot}>
          <Boundary what="This view" resetKey={view}>
            <View {...{ setup, change, presenting }} />
          </Boundary>
        </SweetSpotContext>
      </Page>
    </div>
  )
}
