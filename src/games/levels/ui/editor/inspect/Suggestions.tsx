import { TrendingDown, TrendingUp } from 'lucide-react'
import { useEffect, useState } from 'react'
import { rate } from '#core/rating'
import { TierBadge } from '#ui/components/TierBadge'
import { Button } from '#ui/kit/Button'
import { frame } from '#ui/kit/editorFrame'
import { formatDelta } from '#ui/kit/format'
import { Grid, Row, Stack } from '#ui/kit/Layout'
import { Notice } from '#ui/kit/Notice'
import { Progress } from '#ui/kit/Progress'
import { useLiveTask } from '#ui/store/useTask'
import { tasksOf } from '#workers/pool'
import type { Aim, Suggestion } from '../../../engine/advice/suggest'
import type { Pack } from '../../../engine/pack'
import { Miniature } from '../../Thumbnail'
import type { OpenLevel } from '../useOpenLevel'
import { highlightProps, Insights, type Highlight } from './Insights'
import styles from './inspect.module.css'

const SHOWN = 4

export function Suggestions({ level, onHighlight }: { level: OpenLevel; onHighlight: Highlight }) {
  const { scene, rubric, rating } = level
  const { pack } = scene
  const { model } = rubric
  const [aim, setAim] = useState<Aim>()
  const ready = rating !== undefined && scene.opening !== undefined
  const task = useLiveTask<{ pack: Pack; aim: Aim; found: Suggestion[] }>(
    aim && ready
      ? async (options) => {
          const found = await tasksOf('levels').run(
            'suggestions',
            { pack, model, aim, count: SHOWN },
            options,
          )
          return { pack, aim, found }
        }
      : undefined,
    [pack, model, aim, ready],
  )
  // A suggestion holds the whole pack, so one made before an edit would take that edit back.
  const found = task.result?.pack === pack && task.result.aim === aim ? task.result.found : undefined
  useEffect(() => () => onHighlight(undefined), [onHighlight, pack])

  if (!scene.opening) return <p className="muted">Mend the level’s errors to get suggestions.</p>
  const toggle = (to: Aim) => setAim(aim === to ? undefined : to)
  return (
    <Stack>
      <Grid min={60} gap={2}>
        <Button
          size="sm"
          icon={TrendingDown}
          aria-pressed={aim === 'easier'}
          onClick={() => toggle('easier')}
        >
          Make it easier
        </Button>
        <Button size="sm" icon={TrendingUp} aria-pressed={aim === 'harder'} onClick={() => toggle('harder')}>
          Make it harder
        </Button>
      </Grid>
      {task.error && <Notice tone="error">{task.error}</Notice>}
      {aim && !found && !task.error && (
        <Progress label="Trying single edits" {...task.progress} onCancel={() => setAim(undefined)} />
      )}
      {found?.length === 0 && (
        <p role="status" className="muted">
          {rating?.verdict === 'solved'
            ? `None of the single edits tried makes this level ${aim}.`
            : 'None of the single edits tried makes this level solvable.'}
        </p>
      )}
      {found && found.length > 0 && (
        <ul className={styles.suggestions} aria-label="Suggested edits">
          {found.map((suggestion) => (
            <li key={suggestion.label}>
              <SuggestionCard level={level} suggestion={suggestion} onHighlight={onHighlight} />
            </li>
          ))}
        </ul>
      )}
      <Insights level={level} onHighlight={onHighlight} />
    </Stack>
  )
}

interface SuggestionCardProps {
  level: OpenLevel
  suggestion: Suggestion
  onHighlight: Highlight
}

function SuggestionCard({ level, suggestion, onHighlight }: SuggestionCardProps) {
  const { scene, rubric, rating, change } = level
  const { label, cells, pack, measurement, score } = suggestion
  return (
    <button
      type="button"
      className={styles.suggestion}
      onClick={() => change(label, (now) => (now === scene.pack ? pack : now))}
      {...highlightProps(cells, onHighlight)}
    >
      <span className={styles.miniature}>
        <Miniature content={pack} detail={measurement.detail} highlighted={cells} />
      </span>
      <Stack gap={1}>
        {label}
        <Row className={frame.change}>
          <b>
            <span className="visually-hidden">Score </span>
            {score}
          </b>{' '}
          {rating?.score !== undefined && <strong>{formatDelta(score - rating.score)}</strong>}
          <TierBadge ladder={rubric.ladder} tier={rate(rubric, measurement).tier} />
        </Row>
      </Stack>
    </button>
  )
}
