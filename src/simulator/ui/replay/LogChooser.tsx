import { Download, FlaskConical } from 'lucide-react'
import { ReadingProgress } from '#ui/features/import/sheets/SourceDialog'
import { Button } from '#ui/kit/Button'
import { DropZone } from '#ui/kit/DropZone'
import { Panel, Row } from '#ui/kit/Layout'
import { ProblemList } from '#ui/kit/Notice'
import { download } from '#ui/kit/transfer'
import { sampleLog } from '../../engine/sample-log'
import styles from './replay.module.css'
import type { OpenLog } from './useLog'

const EXAMPLE = `player,startedAt,duration,mistakes,longPauses,quit
child-1,2025-03-03T09:00:00Z,20,0,0,false
child-1,2025-03-03T09:00:28Z,71.5,3,1,false
child-1,2025-03-03T09:01:48Z,5,0,0,true`

export function LogChooser({ log }: { log: OpenLog }) {
  const { file, running, problems, choose } = log
  return (
    <Panel
      className={styles.importer}
      title="Replay a real log"
      description="See what each rule set would have decided after every attempt. The file never leaves this tab."
    >
      <DropZone
        label="Choose a log, or drop it here"
        hint="CSV, xlsx or JSON, with one attempt a row"
        accept=".csv,.tsv,.tab,.txt,.xlsx,.xlsm,.json,.jsonl,.ndjson"
        onFiles={([chosen]) => choose(chosen)}
      />
      <ReadingProgress reading={log} />
      {file && !running && <ProblemList problems={problems} title={`${file.name} cannot be replayed`} />}
      <pre tabIndex={0}>{EXAMPLE}</pre>
      <Row wrap>
        <Button
          variant="primary"
          icon={FlaskConical}
          onClick={() => choose(new File([sampleLog()], 'simulated-log.csv'))}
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
