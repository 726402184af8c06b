import clsx from 'clsx'
import { useMemo } from 'react'
import { contentOf } from '#core/game'
import { count } from '#core/text'
import type { ItemViewProps, StageProps } from '#ui/catalogue/view'
import { LinkButton } from '#ui/kit/Button'
import { Panel, Row } from '#ui/kit/Layout'
import { Spinner } from '#ui/kit/Progress'
import { useQueryParam } from '#ui/routing/router'
import { useScriptAllowed } from '#ui/store/scripts'
import { game, type OwnGame } from '../game'
import { BoardKey } from './board/BoardKey'
import { useLegend } from './board/useLegend'
import { LevelPicture } from './LevelPicture'
import { modePath } from './paths'
import styles from './play/play.module.css'
import { Playback } from './play/Playback'
import { rulesPath } from './rules/path'

export default function Stage(props: StageProps<OwnGame>) {
  const { item, rating, rubric, embedded } = props
  const { rules, symbolNames } = rubric.model
  const level = useMemo(() => contentOf(game, item), [item])
  const allowed = useScriptAllowed(rubric.script)
  const legend = useLegend(rubric.model)
  const [step, setStep] = useQueryParam('step', '0')
  if (!level) return null

  const { path, optimal } = rating?.detail ?? {}
  const gameId = item.game
  const hasPicture = level.map !== undefined || level.rows.length > 0
  return (
    <Panel>
      <div className={clsx(styles.stage, embedded && styles.embedded, !hasPicture && !path && styles.short)}>
        {rules && path && allowed ? (
          <Playback
            {...{ level, rules, path, symbolNames, gameId }}
            listTitle={`${optimal ? 'Best solution' : 'Solution'}: ${count(path.length, 'move')}`}
            position={embedded ? undefined : { value: Number(step), onChange: (at) => setStep(String(at)) }}
          />
        ) : (
          <div className={styles.playback}>
            <div className={styles.well} role="img" aria-label={`The board of ${level.name}`}>
              <LevelPicture {...{ level, legend, gameId }} />
            </div>
            {allowed && !embedded && <NoSolution {...props} />}
          </div>
        )}
      </div>
      {!level.map && hasPicture && <BoardKey rows={level.rows} legend={legend} />}
    </Panel>
  )
}

/** Stands where the transport would: why there is nothing to play back, and what to do next. */
function NoSolution({ item, rating, rubric }: ItemViewProps<OwnGame>) {
  const rules = rulesPath(item.game, item.id)
  const line = rating?.detail?.line
  const offer = (text: string, action: string, href: string) => (
    <Row wrap justify="space-between" className={styles.offer}>
      <p className="muted">{text}</p>
      <LinkButton size="sm" href={href}>
        {action}
      </LinkButton>
    </Row>
  )
  if (!rubric.model.rules)
    return offer('With rules, the studio solves this level and plays it back.', 'Add rules', rules)
  if (!rating) {
    return (
      <Row className={styles.offer}>
        <Spinner label="Looking for a solution…" />
      </Row>
    )
  }
  if (line !== undefined) return offer(`The rules stop this level on line ${line}.`, 'Open the rules', rules)
  if (rating.verdict === 'invalid')
    return offer('The rules do not accept this level.', 'Open the rules', rules)
  const reason = rating.verdict === 'unsolvable' ? 'No moves win this level.' : 'No solution has been found.'
  return offer(reason, 'Try it yourself', modePath(item, 'play'))
}
