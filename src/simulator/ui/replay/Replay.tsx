import { Download, FlaskConical, X } from 'lucide-react'
import { create } from 'zustand'
import { fail, inFile, type Result } from '#core/result'
import { count } from '#core/text'
import type { DateOrder } from '#imports/sheet/dates'
import { Button, IconButton } from '#ui/kit/Button'
import { DropZone } from '#ui/kit/DropZone'
import { Panel, Row, Spacer, Toolbar } from '#ui/kit/Layout'
import { Notice, ProblemList } from '#ui/kit/Notice'
import { Progress } from '#ui/kit/Progress'
import { toast } from '#ui/kit/toast'
import { download } from '#ui/kit/transfer'
import { useTask } from '#ui/store/useTask'
import type { Log } from '../../engine/log'
import { sampleLog } from '../../engine/sample-log'
import { RulesBar } from '../controls/RuleSliders'
import { tasks } from '../tasks'
import type { ViewProps } from '../useSetup'
import { PlayerReplay } from './PlayerReplay'
import styles from './replay.module.css'

const MAX_FILE_MB = 64

/** Real children's data stays in this tab's memory: it enters neither the project nor a link. */
const useOpened = create<{ opened?: { file: File; log: Result<Log> } }>(() => ({}))

export function Replay({ setup, change, presenting }: ViewProps) {
  const { opened } = useOpened()
  const task = useTask<Result<Log>>()

  async function open(file: File, dateOrder?: DateOrder): Promise<void> {
    const log = await task.start(async (options) => {
      if (file.size > MAX_FILE_MB * 2 ** 20)
        return fail({ cause: `The file is over the limit of ${MAX_FILE_MB} MB` })
      return tasks.run(
        'log',
        { bytes: new Uint8Array(await file.arrayBuffer()), options: { dateOrder } },
        options,
      )
    })
    if (log) useOpened.setState({ opened: { file, log: inFile(file.name, log) } })
  }

  async function saveDecisions({ attempts }: Log): Promise<void> {
    download('decisions.csv', await tasks.run('replayCsv', { rules: setup.rules, attempts }), 'text/csv')
  }

  if (!opened?.log.ok || opened.log.value.attempts.length === 0) {
    const problems = opened ? (opened.log.ok ? opened.log.value.notices : opened.log.problems) : []
    return (
      <Panel
        className={styles.importer}
        title="Replay a real log"
        description="See what each rule set would have decided after every attempt. The file never leaves this tab."
      >
        <DropZone
          label="Choose a log, or drop it here"
          hint="CSV or xlsx, one attempt a row"
          accept=".csv,.tsv,.txt,.xlsx"
          onFiles={([file]) => file && void open(file)}
        />
        {task.running && <Progress label="Reading the log" onCancel={task.cancel} />}
        {task.error && <Notice tone="error">{task.error}</Notice>}
        <ProblemList problems={problems} title="This log cannot be replayed" />
        {opened && problems.some(({ cause }) => cause.includes('day or the month first')) && (
          <Row wrap>
            <Button onClick={() => void open(opened.file, 'day-first')}>The day comes first</Button>
            <Button onClick={() => void open(opened.file, 'month-first')}>The month comes first</Button>
          </Row>
        )}
        <pre tabIndex={0}>{EXAMPLE}</pre>
        <Row wrap>
          <Button
            variant="primary"
            icon={FlaskConical}
            onClick={() => void open(new File([sampleLog()], 'simulated-log.csv'))}
          >
            Try a simulated log
          </Button>
          <Button icon={Download} onClick={() => download('simulated-log.csv', sampleLog(), 'text/csv')}>
            Download it as a template
          </Button>
        </Row>
      </Panel>
    )
  }

  const log = opened.log.value
  return (
    <>
      {!presenting && (
        <Toolbar label="Log">
          <strong className="truncate">{opened.file.name}</strong>
          <span className="muted">{count(log.attempts.length, 'attempt')}</span>
          <IconButton
            icon={X}
            label="Close the log"
            onClick={() => useOpened.setState({ opened: undefined })}
          />
          <Spacer />
          <Button
            icon={Download}
            onClick={() =>
              void saveDecisions(log).catch(() => toast('The export failed.', { tone: 'error' }))
            }
          >
            Export decisions
          </Button>
          <RulesBar {...{ setup, change }} />
        </Toolbar>
      )}
      <ProblemList problems={log.errors} title="Some rows were left out" limit={5} />
      <ProblemList problems={log.notices} tone="warning" limit={5} />
      <PlayerReplay attempts={log.attempts} rules={setup.rules} presenting={presenting} />
      <p className="muted small">
        These attempts were played at whatever difficulty the game gave them. A replay shows what each rule
        set would have decided, not how the child would have answered it.
      </p>
    </>
  )
}

const EXAMPLE = `player,startedAt,duration,mistakes,longPauses,quit
child-1,2025-03-03T09:00:00Z,20,0,0,false
child-1,2025-03-03T09:00:28Z,71.5,3,1,false
child-1,2025-03-03T09:01:48Z,5,0,0,true`
