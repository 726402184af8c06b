import { Copy } from 'lucide-react'
import type { Gate } from '#core/game'
import type { Standing } from '#core/standing'
import { Button } from '../../kit/Button'
import { Dialog } from '../../kit/Dialog'
import { Panel, Row } from '../../kit/Layout'
import { Notice, ToneIcon } from '../../kit/Notice'
import { Progress } from '../../kit/Progress'
import { copyText } from '../../kit/transfer'
import { traceOf } from '../../store/measurements'
import { useLiveTask } from '../../store/useTask'
import styles from './Item.module.css'

export function TraceDialog({
  standing: { item, rubric },
  onClose,
}: {
  standing: Standing
  onClose: () => void
}) {
  const { result, error } = useLiveTask(
    (options) => traceOf(rubric, item.content, options),
    [rubric, item.content],
  )
  const copy = (
    <Button icon={Copy} disabled={!result} onClick={() => void copyText(result ?? '', 'Trace')}>
      Copy
    </Button>
  )
  return (
    <Dialog
      title="Solver’s trace"
      description={`The working behind the raw metrics of “${item.name}”.`}
      size="lg"
      footer={copy}
      onClose={onClose}
    >
      {error && <Notice tone="error">{error}</Notice>}
      {result === undefined ? !error && <Progress label="Solving" /> : <pre>{result}</pre>}
    </Dialog>
  )
}

/** The gates that promotion asks of a generated item. */
export function Gates({ gates }: { gates: readonly Gate[] }) {
  const passed = gates.filter((gate) => gate.passed).length
  return (
    <Panel
      title="Quality gates"
      description={`${passed} of ${gates.length} passed. A generated item must pass all to enter a track.`}
    >
      {gates.map(({ id, label, passed, reason }) => (
        <Row key={id} align="flex-start" className={styles.gate}>
          <ToneIcon tone={passed ? 'success' : 'error'} label={passed ? 'Passed' : 'Failed'} />
          <p>
            {label} <span className="muted">{reason}</span>
          </p>
        </Row>
      ))}
    </Panel>
  )
}
