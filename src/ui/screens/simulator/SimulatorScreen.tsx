import clsx from 'clsx'
import { Link2, Minimize2, Presentation } from 'lucide-react'
import type { ComponentType } from 'react'
import { makeSetupToken } from '../../../adaptive/setup'
import { Badge } from '../../kit/Badge'
import { Button } from '../../kit/Button'
import { Row } from '../../kit/Layout'
import { ProblemList } from '../../kit/Notice'
import { Page } from '../../kit/Page'
import { useShortcut } from '../../kit/shortcuts'
import { LinkTabs } from '../../kit/Tabs'
import { copyText } from '../../kit/transfer'
import { useHiddenChrome } from '../../shell/chrome'
import { withQuery } from '../../shell/paths'
import { linkTo, useQuery, useQueryParam, useRouteParams } from '../../shell/router'
import { OneChild } from './child/OneChild'
import { BeTheChild } from './play/BeTheChild'
import { Population } from './population/Population'
import { Replay } from './replay/Replay'
import styles from './Simulator.module.css'
import { Tune } from './tune/Tune'
import { useSetup, type ViewProps } from './useSetup'
import { VIEWS, type ViewId } from './views'

const COMPONENTS: Record<ViewId, ComponentType<ViewProps>> = {
  child: OneChild,
  play: BeTheChild,
  population: Population,
  tune: Tune,
  replay: Replay,
}

const SIMULATED: ViewId[] = ['child', 'population', 'tune']

export default function SimulatorScreen() {
  const params = useRouteParams<'view'>()
  const view = VIEWS.find(({ id }) => id === params.view)?.id ?? 'child'
  const { setup, change, token, problems } = useSetup()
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
        meta={
          <div className={styles.tabs}>
            <LinkTabs label="Simulator" links={links} />
          </div>
        }
        actions={
          <Row className={styles.actions}>
            {SIMULATED.includes(view) && (
              <span className={styles.model}>
                <Badge tone="warning">The children are a model</Badge>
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
        <View {...{ setup, change, presenting }} />
      </Page>
    </div>
  )
}
