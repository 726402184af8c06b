import { CircleCheck, RefreshCw, SearchX } from 'lucide-react'
import { useState } from 'react'
import { Link } from 'wouter'
import type { Finding } from '#core/finding'
import { count } from '#core/text'
import { refreshLabels } from '#project/edits/items'
import { gamesOf, keyOf, rubricIn, type Project } from '#project/project'
import { usedGames } from '#project/used-games'
import { AllowScript } from '../../components/AllowScript'
import { FirstSteps } from '../../components/FirstSteps'
import { fold, hasWords, wordsOf } from '../../components/search'
import { Button } from '../../kit/Button'
import { Segmented } from '../../kit/Choice'
import { SearchField, Select } from '../../kit/Field'
import { Panel, Toolbar } from '../../kit/Layout'
import { EmptyState } from '../../kit/Notice'
import { Page } from '../../kit/Page'
import { Spinner } from '../../kit/Progress'
import { causePath } from '../../routing/causePath'
import { useQueryParam } from '../../routing/router'
import { useProject } from '../../store/project'
import { useMeasuring } from '../../store/ratings'
import { editWithUndo } from '../../store/undoable'
import { useFindings } from '../../store/useFindings'
import { FindingRow } from './FindingRow'
import styles from './problems.module.css'

const PAGE = 30
const DESCRIPTION = (
  <>
    Everything that is wrong with the project. <code>difficulty-studio check</code> gives the same list, and
    fails on an error.
  </>
)

export default function ProblemsScreen() {
  const project = useProject()
  const findings = useFindings()
  const measuring = useMeasuring()
  const [severity, setSeverity] = useQueryParam('severity', 'all')
  const [game, setGame] = useQueryParam('game')
  const [search, setSearch] = useQueryParam('q')
  const [limit, setLimit] = useState(PAGE)

  const words = wordsOf(search)
  const matching = findings.filter(
    ({ gameId, code, message }) =>
      (!game || gameId === game) && (words.length === 0 || hasWords(fold(`${code} ${message}`), words)),
  )
  const errors = matching.filter((finding) => finding.severity === 'error')
  const warnings = matching.filter((finding) => finding.severity === 'warning')
  const listed = [...(severity === 'warning' ? [] : errors), ...(severity === 'error' ? [] : warnings)]
  const stale = listed.flatMap(({ code, gameId = '', itemId = '' }) =>
    code === 'manifest/stale' ? [keyOf(gameId, itemId)] : [],
  )
  const labels = count(stale.length, 'stale label')
  const refresh = () =>
    editWithUndo(`Refresh ${labels}`, (draft) => refreshLabels(draft, stale), `Refreshed ${labels}`)

  if (project.items.size === 0 && findings.length === 0) {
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
      {listed.length > 0 && (
        <Panel flush>
          <ul aria-label="Problems" className={styles.list}>
            {listed.slice(0, limit).map((finding, index) => (
              <li key={index}>
                <FindingRow finding={finding}>
                  <Link href={causePath(finding)} className={styles.cause}>
                    <span>{finding.message}</span>
                    <span className="muted small">
                      {placeOf(project, finding)} · <code>{finding.code}</code>
                    </span>
                  </Link>
                </FindingRow>
              </li>
            ))}
          </ul>
        </Panel>
      )}
      {listed.length > limit && (
        <Button onClick={() => setLimit(limit + PAGE)}>
          Show more of the {count(listed.length, 'problem')}
        </Button>
      )}
      {findings.length > 0 && listed.length === 0 && (
        <EmptyState icon={SearchX} title="No problem matches these filters" />
      )}
      {findings.length === 0 && measuring === 0 && (
        <EmptyState icon={CircleCheck} title="No problems">
          Every item has a score, every override is in order, and every ramp keeps its policy.
        </EmptyState>
      )}
    </Page>
  )
}

function placeOf(project: Project, { gameId = '', trackId, slot = 0, file }: Finding): string {
  const game = project.games.get(gameId)?.name ?? file ?? gameId
  if (trackId === undefined) return game
  return `${game} › ${project.tracks.get(keyOf(gameId, trackId))?.title}, slot ${slot + 1}`
}
