import { ArrowUpDown, CircleCheck, ClipboardCopy, Minus, Pencil, Plus, RefreshCw } from 'lucide-react'
import { errorsFirst, type Finding } from '#core/finding'
import { capitalise } from '#core/text'
import { isEmptyDiff, type ProjectDiff } from '#project/diff/diff'
import { diffMarkdown } from '#project/diff/markdown'
import type { Side } from '#project/diff/sides'
import type { TrackChange } from '#project/diff/tracks'
import { gameName, modelHeading, slotPlace, summaryOf, trackLines } from '#project/diff/words'
import { Button } from '../../kit/Button'
import { Panel, Row, Spacer, Split } from '../../kit/Layout'
import { EmptyState, Notice, ToneIcon } from '../../kit/Notice'
import { copyText } from '../../kit/transfer'
import { causePath, slotPath } from '../../routing/causePath'
import { paths } from '../../routing/paths'
import { ChangeTable } from '../model/ChangeTable'
import { Paged } from '../problems/Paged'
import styles from './compare.module.css'
import { ItemChanges } from './ItemChanges'
import { LinkIf } from './LinkIf'

const PAGE = 20
const SLOT_ICONS = { added: Plus, removed: Minus, moved: ArrowUpDown, changed: Pencil }

interface DiffProps {
  diff: ProjectDiff
  /** The side that is the open project, to which alone a link can lead. */
  open: Side
}

export function DiffView({ diff, open, onReadAgain }: DiffProps & { onReadAgain?: () => void }) {
  const { items, tracks, models, findings, gaps } = diff
  const readAgain = onReadAgain && (
    <Button icon={RefreshCw} onClick={onReadAgain}>
      Read the folder again
    </Button>
  )
  if (isEmptyDiff(diff)) {
    return (
      <EmptyState icon={CircleCheck} title="Nothing changed" actions={readAgain}>
        The two versions have the same items, tracks, models and problems.
      </EmptyState>
    )
  }
  const worst = errorsFirst(findings.added)[0]?.severity ?? (gaps.length > 0 ? 'warning' : 'success')
  const problems = (
    <>
      <Findings title="New problems" side="after" findings={findings.added} {...{ diff, open }} />
      {findings.removed.length > 0 && (
        <Findings title="Resolved problems" side="before" findings={findings.removed} {...{ diff, open }} />
      )}
    </>
  )
  return (
    <>
      <Row wrap>
        <Row role="status" className={styles.summary}>
          <ToneIcon tone={worst} />
          {summaryOf(diff)}
        </Row>
        <Spacer />
        {readAgain}
        <Button
          variant="primary"
          icon={ClipboardCopy}
          onClick={() => void copyText(diffMarkdown(diff), 'Markdown')}
        >
          Copy as Markdown
        </Button>
      </Row>
      {gaps.map(({ message }) => (
        <Notice key={message} tone="warning">
          {message}
        </Notice>
      ))}
      {items.length + tracks.length + models.length === 0 ? (
        problems
      ) : (
        <Split inspector={problems}>
          {items.length > 0 && <ItemChanges {...{ diff, open }} />}
          {tracks.map((track) => (
            <TrackChanges key={`${track.gameId}:${track.id}`} {...{ diff, open, track }} />
          ))}
          {models.map((model) => (
            <Panel
              flush
              key={model.gameId}
              title={<LinkIf href={model[open] !== null && paths.model(model.gameId)}>{model.name}</LinkIf>}
              description={capitalise(modelHeading(model))}
            >
              {model.changes.length > 0 && (
                <ChangeTable gameId={model.gameId} changes={model.changes} from="Before" to="After" />
              )}
            </Panel>
          ))}
        </Split>
      )}
    </>
  )
}

function TrackChanges({ diff, open, track }: DiffProps & { track: TrackChange }) {
  const { gameId, id } = track
  const title = track.title || id
  return (
    <Panel
      flush
      title={<LinkIf href={track[open] !== null && paths.ramp(gameId, id)}>{title}</LinkIf>}
      description={`A track of ${gameName(diff, gameId)}`}
    >
      <Paged
        label={`Changes to ${title}`}
        entries={trackLines(diff, track)}
        pageSize={PAGE}
        className={styles.list}
      >
        {({ change, text, at }, index) => {
          const [Icon, slot] = [SLOT_ICONS[change], at?.[open] ?? null]
          return (
            <li key={index} className={styles.line} data-change={change}>
              <Icon />
              <LinkIf href={slot !== null && slotPath(gameId, id, slot)}>{text}</LinkIf>
            </li>
          )
        }}
      </Paged>
    </Panel>
  )
}

function Findings({
  diff,
  open,
  title,
  side,
  findings,
}: DiffProps & { title: string; side: Side; findings: Finding[] }) {
  return (
    <Panel flush title={title}>
      {findings.length === 0 ? (
        <p className={styles.none}>There is none.</p>
      ) : (
        <Paged label={title} entries={errorsFirst(findings)} pageSize={PAGE} className={styles.list}>
          {(finding, index) => (
            <li key={index} className={styles.line}>
              <ToneIcon
                tone={side === 'after' ? finding.severity : 'success'}
                label={capitalise(finding.severity)}
              />
              <div>
                <LinkIf href={side === open && causePath(finding)}>{finding.message}</LinkIf>
                <div className="muted small">
                  {[finding.gameId && gameName(diff, finding.gameId), slotPlace(diff, side, finding)]
                    .filter(Boolean)
                    .join(' · ')}
                </div>
              </div>
            </li>
          )}
        </Paged>
      )}
    </Panel>
  )
}
