import { ChevronDown, ChevronUp, X } from 'lucide-react'
import { useEffect, type ReactNode } from 'react'
import type { Problem } from '#core/result'
import { count } from '#core/text'
import { ReadingView } from '#ui/features/import/sheets/ReadingView'
import { Badge } from '#ui/kit/Badge'
import { Button, IconButton } from '#ui/kit/Button'
import { Panel, Spacer, Toolbar } from '#ui/kit/Layout'
import { ProblemList } from '#ui/kit/Notice'
import { Spinner } from '#ui/kit/Progress'
import { foldReading, type OpenLog } from './useLog'

interface LogBarProps {
  open: OpenLog
  /** What the view does with a log, as in "replayed". */
  verb: string
  /** Why the view cannot use a log that was read. */
  refusal?: readonly Problem[]
  /** Whether the reading starts folded away. */
  folded?: boolean
  presenting: boolean
  /** The view's own actions. */
  children: ReactNode
}

/** The open log's name, its problems, and how it is read. The reading stays in view while the log cannot be used. */
export function LogBar({ open, verb, refusal = [], folded = false, presenting, children }: LogBarProps) {
  const problems = open.log ? refusal : open.faults
  const isUsable = open.log !== undefined && problems.length === 0
  // A reading that is being corrected must not fold away as soon as a correction works.
  useEffect(() => {
    if (!isUsable) foldReading(false)
  }, [isUsable])
  if (!open.file || !open.value) return null
  const { reading } = open.value
  const warnings = reading.sentences.filter(({ warning }) => warning).length
  const showsReading = !isUsable || !((open.folded ?? folded) || presenting)
  return (
    <>
      {!(presenting && isUsable) && (
        <Toolbar label="Log">
          <strong className="truncate">{open.file.name}</strong>
          {open.log && <span className="muted">{count(open.log.attempts.length, 'attempt')}</span>}
          {open.isSample && <Badge tone="warning">Simulated</Badge>}
          <IconButton icon={X} label="Close the log" onClick={() => open.choose()} />
          {isUsable && (
            <Button
              icon={showsReading ? ChevronUp : ChevronDown}
              aria-expanded={showsReading}
              onClick={() => foldReading(showsReading)}
            >
              How it is read
            </Button>
          )}
          {!showsReading && warnings > 0 && <Badge tone="warning">{count(warnings, 'warning')}</Badge>}
          {open.running && !showsReading && <Spinner label="Reading the log" />}
          <Spacer />
          {isUsable && children}
        </Toolbar>
      )}
      <ProblemList problems={problems} title={`This log cannot be ${verb} yet`} limit={5} />
      {showsReading && (
        <Panel>
          <ReadingView reading={reading} corrections={open} />
        </Panel>
      )}
    </>
  )
}
