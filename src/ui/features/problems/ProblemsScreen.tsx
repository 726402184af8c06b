import { CircleCheck, RefreshCw, SearchX } from 'lucide-react'
import { useMemo } from 'react'
import type { Finding } from '#core/finding'
import { kindName, sectionsOf } from '#core/finding-groups'
import { count } from '#core/text'
import { refreshLabels } from '#project/edits/items'
import { lapsedWaivers } from '#project/lapsed-waivers'
import { gamesOf, keyOf, rubricIn } from '#project/project'
import { usedGames } from '#project/used-games'
import type { StoredWaiver } from '#project/waivers'
import { AllowScript } from '../../components/AllowScript'
import { FirstSteps } from '../../components/FirstSteps'
import { fold, hasWords, wordsOf } from '../../components/search'
import { Button } from '../../kit/Button'
import { Segmented } from '../../kit/Choice'
import { SearchField, Select } from '../../kit/Field'
import { formatNumber } from '../../kit/format'
import { Panel, Toolbar } from '../../kit/Layout'
import { EmptyState } from '../../kit/Notice'
import { Page } from '../../kit/Page'
import { Spinner } from '../../kit/Progress'
import { useQueryParam, useRouteParams } from '../../routing/router'
import { useProject } from '../../store/project'
import { useMeasuring, useRatings } from '../../store/ratings'
import { editWithUndo } from '../../store/undoable'
import { useProjectCheck } from '../../store/useFindings'
import { FileProblems } from './FileProblems'
import { KindList } from './KindList'
import { sectionTitle } from './places'
import { AcceptedPanel, LapsedPanel } from './WaiverLists'

const DESCRIPTION = (
  <>
    Everything that is wrong with the project. <code>difficulty-studio check</code> gives the same list, and
    fails on an error.
  </>
)

export default function ProblemsScreen() {
  const [path] = useQueryParam('path')
  return useRouteParams<'view'>().view === 'file' ? <FileProblems key={path} path={path} /> : <Problems />
}

function Problems() {
  const project = useProject()
  const ratings = useRatings()
  const check = useProjectCheck()
  const findings = check.open
  const everyLapsed = useMemo(() => lapsedWaivers(project, ratings, check), [project, ratings, check])
  const measuring = useMeasuring()
  const [severity, setSeverity] = useQueryParam('severity', 'all')
  const [game, setGame] = useQueryParam('game')
  const [search, setSearch] = useQueryParam('q')

  const words = wordsOf(search)
  const matches = (
    { gameId, trackId, code, message }: Omit<Finding, 'severity'>,
    waivers: readonly StoredWaiver[] = [],
  ) => {
    if (game && gameId !== game) return false
    if (words.length === 0) return true
    const said = waivers.flatMap(({ value }) => [value.by, value.reason])
    const section = sectionTitle(project, { gameId, trackId })
    return hasWords(fold([section, code, kindName(code), message, ...said].join(' ')), words)
  }
  const matching = findings.filter((finding) => matches(finding))
  const accepted = check.accepted.filter(({ finding, waivers }) => matches(finding, waivers))
  const lapsed = everyLapsed.filter((stored) => matches(stored.value, [stored]))
  const hasWaivers = check.accepted.length + everyLapsed.length > 0
  const showsWaivers = severity !== 'error' && severity !== 'warning'
  const errors = matching.filter((finding) => finding.severity === 'error')
  const warnings = matching.filter((finding) => finding.severity === 'warning')
  const listed =
    severity === 'accepted' ? [] : matching.filter((finding) => showsWaivers || finding.severity === severity)
  const isEmpty = listed.length + (showsWaivers ? accepted.length + lapsed.length : 0) === 0
  const isClean = findings.length === 0 && severity !== 'accepted'
  const stale = listed.flatMap(({ code, gameId = '', itemId = '' }) =>
    code === 'manifest/stale' ? [keyOf(gameId, itemId)] : [],
  )
  const labels = count(stale.length, 'stale label')
  const refresh = () =>
    editWithUndo(`Refresh ${labels}`, (draft) => refreshLabels(draft, stale), `Refreshed ${labels}`)

  if (project.items.size === 0 && findings.length === 0 && !hasWaivers) {
    return (
      <Page title="Problems" description={DESCRIPTION} fill>
        <FirstSteps icon={CircleCheck} title="Nothing to check yet">
          Unsolvable items, stale labels and broken ramps are listed here, each with its fix.
        </FirstSteps>
      </Page>
    )
  }
  return (
    <Page
      title="Problems"
      description={DESCRIPTION}
      actions={
        stale.length > 1 && (
          <Button icon={RefreshCw} onClick={refresh}>
            Refresh {labels}
          </Button>
        )
      }
    >
      {gamesOf(project).map(({ id, name }) => (
        <AllowScript key={id} script={rubricIn(project, id).script} gameName={name} />
      ))}
      <Toolbar label="Filters">
        <Segmented
          label="Severity"
          value={severity}
          onChange={setSeverity}
          options={[
            { value: 'all', label: 'All' },
            { value: 'error', label: count(errors.length, 'error') },
            { value: 'warning', label: count(warnings.length, 'warning') },
            ...(hasWaivers || severity === 'accepted'
              ? [{ value: 'accepted', label: `${formatNumber(accepted.length)} accepted` }]
              : []),
          ]}
        />
        <Select
          label="Game"
          hideLabel
          value={game}
          onChange={setGame}
          options={[
            { value: '', label: 'All games' },
            ...usedGames(project, game).map(({ id, name }) => ({ value: id, label: name })),
          ]}
        />
        <SearchField label="Search the problems" value={search} onChange={setSearch} />
        {measuring > 0 && <Spinner label={`${count(measuring, 'item')} still to measure`} />}
      </Toolbar>
      {sectionsOf(listed).map(({ id, kinds, ...section }) => (
        <Panel key={id} flush title={sectionTitle(project, section)}>
          <KindList label={`Problems of ${sectionTitle(project, section)}`} kinds={kinds} />
        </Panel>
      ))}
      {isEmpty && !isClean && <EmptyState icon={SearchX} title="No problem matches these filters" />}
      {isClean && measuring === 0 && (
        <EmptyState icon={CircleCheck} title={check.accepted.length > 0 ? 'No open problems' : 'No problems'}>
          {check.accepted.length > 0
            ? 'Every warning that is left was accepted as intended.'
            : 'Every item has a score, every override is in order, and every ramp keeps its policy.'}
        </EmptyState>
      )}
      {showsWaivers && lapsed.length > 0 && <LapsedPanel lapsed={lapsed} />}
      {showsWaivers && accepted.length > 0 && <AcceptedPanel accepted={accepted} />}
    </Page>
  )
}
