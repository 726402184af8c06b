import { Download, FlaskConical } from 'lucide-react'
import { ReadingProgress } from '#ui/features/import/sheets/SourceDialog'
import { Button } from '#ui/kit/Button'
import { DropZone } from '#ui/kit/DropZone'
import { Panel, Row } from '#ui/kit/Layout'
import { ProblemList } from '#ui/kit/Notice'
import { download } from '#ui/kit/transfer'
import { sampleLog } from '../../engine/sample-log'
import styles from './replay.module.css'
import { openSampleLog, SAMPLE_NAME, type OpenLog } from './useLog'

const EXAMPLE = `player,startedAt,duration,mistakes,longPauses,quit,difficulty
child-1,2025-03-03T09:00:00Z,20,0,0,false,0.30
child-1,2025-03-03T09:00:28Z,71.5,3,1,false,0.30
child-1,2025-03-03T09:01:48Z,5,0,0,true,0.30`

interface LogChooserProps {
  open: OpenLog
  title: string
  description: string
  /** What the view does with a log, as in "replayed". */
  verb: string
}

export function LogChooser({ open, title, description, verb }: LogChooserProps) {
  const { file, running, problems, choose } = open
  return (
    <Panel
      className={styles.importer}
      title={title}
      description={`${description} The file never leaves this tab.`}
    >
      <DropZone
        label="Choose a log, or drop it here"
        hint="CSV, xlsx or JSON, with one attempt a row"
        accept=".csv,.tsv,.tab,.txt,.xlsx,.xlsm,.json,.jsonl,.ndjson"
        onFiles={([chosen]) => choose(chosen)}
      />
      <ReadingProgress reading={open} />
      {file && !running && <ProblemList problems={problems} title={`${file.name} cannot be ${verb}`} />}
      <pre tabIndex={0}>{EXAMPLE}</pre>
      <Row wrap>
        <Button variant="primary" icon={FlaskConical} onClick={openSampleLog}>
          Try a simulated log
        </Button>
        <Button icon={Download} onClick={() => download(SAMPLE_NAME, sampleLog(), 'text/csv')}>
          Download it as a template
        </Button>
      </Row>
    </Panel>
  )
}
