import { ChevronDown, ChevronUp, FlaskConical, X } from 'lucide-react'
import { useState } from 'react'
import type { RuleSet } from '#adaptive/rules'
import { count } from '#core/text'
import { ReadingView } from '#ui/features/import/sheets/ReadingView'
import { ReadingProgress } from '#ui/features/import/sheets/SourceDialog'
import { Badge } from '#ui/kit/Badge'
import { Button, IconButton } from '#ui/kit/Button'
import { DataTable, type Column } from '#ui/kit/DataTable'
import { DropZone } from '#ui/kit/DropZone'
import { Row, Section, Stack, Toolbar } from '#ui/kit/Layout'
import { Notice, ProblemList } from '#ui/kit/Notice'
import { Spinner } from '#ui/kit/Progress'
import { useLiveTask } from '#ui/store/useTask'
import { exampleLog } from '../../engine/handover/pack'
import {
  formatDifficulty,
  omissionsOf,
  type Departure,
  type Verification,
} from '../../engine/handover/verify'
import { useLog, type OpenLog } from '../replay/useLog'
import { tasks } from '../tasks'
import styles from './ship.module.css'

const TONES = { follows: 'success', departs: 'error', undecided: 'warning' } as const

const COLUMNS: Column<Departure>[] = [
  { header: 'Line', numeric: true, cell: ({ line }) => line },
  { header: 'Child', cell: ({ player }) => player },
  { header: 'Logged', numeric: true, cell: ({ logged }) => formatDifficulty(logged) },
  { header: 'Expected', numeric: true, cell: ({ expected }) => formatDifficulty(expected) },
  {
    header: 'Why the rules expect it',
    cell: ({ reasons }) => reasons.join(' '),
  },
]

export function VerifyLog({ rules }: { rules: RuleSet }) {
  const open = useLog()
  const [unfolded, setUnfolded] = useState(false)
  const { log } = open
  const { result, running, error } = useLiveTask(
    log && (async (task) => ({ log, outcome: await tasks.run('verify', { rules, log }, task) })),
    [rules, log],
  )
  if (!open.file || !open.value) return <Chooser log={open} rules={rules} />

  const outcome = result?.log === log ? result?.outcome : undefined
  const problems = [
    ...open.faults,
    ...(outcome?.ok === false ? outcome.problems : []),
    ...(error ? [{ cause: error }] : []),
  ]
  const { reading } = open.value
  const warnings = reading.sentences.filter(({ warning }) => warning).length
  const showsReading = unfolded || problems.length > 0
  return (
    <Stack>
      <Toolbar label="Log">
        <strong className="truncate">{open.file.name}</strong>
        <IconButton icon={X} label="Close the log" onClick={() => open.choose()} />
        {problems.length === 0 && (
          <Button
            icon={unfolded ? ChevronUp : ChevronDown}
            aria-expanded={unfolded}
            onClick={() => setUnfolded(!unfolded)}
          >
            How it is read
          </Button>
        )}
        {!showsReading && warnings > 0 && <Badge tone="warning">{count(warnings, 'warning')}</Badge>}
        {(running || open.running) && <Spinner label="Verifying the log" />}
      </Toolbar>
      <ProblemList problems={problems} title="This log cannot be verified yet" limit={5} />
      {showsReading && <ReadingView reading={reading} corrections={open} />}
      {outcome?.ok && <Verdict verification={outcome.value} />}
      <ProblemList
        problems={log ? [...log.errors, ...(outcome?.ok ? log.difficultyProblems : [])] : []}
        tone="warning"
        title="Some rows cannot be judged"
        limit={5}
      />
    </Stack>
  )
}

function Verdict({ verification }: { verification: Verification }) {
  const { verdict, summary, causes, results } = verification
  return (
    <>
      <Notice tone={TONES[verdict]} title={summary}>
        {causes.join(' ')}
      </Notice>
      {results.length > 0 && (
        <>
          <DataTable
            label="First departures"
            className={styles.departures}
            rows={results}
            columns={COLUMNS}
          />
          <p className="muted small">{omissionsOf(verification, results.length)}</p>
        </>
      )}
    </>
  )
}

function Chooser({ log, rules }: { log: OpenLog; rules: RuleSet }) {
  const { file, running, problems, choose } = log
  return (
    <Section
      title="Does the app follow these rules?"
      description="Its log needs each child’s attempts from the very first, with the difficulty at which each was played. The file never leaves this tab."
    >
      <DropZone
        label="Choose the app’s log, or drop it here"
        hint="With player, startedAt, duration, mistakes, longPauses, quit and difficulty"
        accept=".csv,.tsv,.tab,.txt,.xlsx,.xlsm,.json,.jsonl,.ndjson"
        onFiles={([chosen]) => choose(chosen)}
      />
      <ReadingProgress reading={log} />
      {file && !running && <ProblemList problems={problems} title={`${file.name} cannot be read`} />}
      <Row wrap>
        <Button icon={FlaskConical} onClick={() => choose(new File([exampleLog(rules)], 'example-log.csv'))}>
          Try the example log
        </Button>
        <span className="muted small">It follows these rules. Then edit one, to see a departure.</span>
      </Row>
    </Section>
  )
}
