import clsx from 'clsx'
import { memo, useMemo } from 'react'
import { Link } from 'wouter'
import { contentOf } from '#core/game'
import type { Item } from '#core/item'
import { count } from '#core/text'
import { formatNumber } from '#ui/kit/format'
import { Panel, Row, Spacer, Stack } from '#ui/kit/Layout'
import { ProblemList } from '#ui/kit/Notice'
import { Spinner } from '#ui/kit/Progress'
import { useDelayedFlag } from '#ui/kit/useDelayedFlag'
import { paths } from '#ui/routing/paths'
import type { Legend } from '../../engine/detail'
import type { OwnModel } from '../../engine/model'
import { game } from '../../game'
import { useLegend } from '../board/useLegend'
import { LevelPicture } from '../LevelPicture'
import playStyles from '../play/play.module.css'
import { Playback } from '../play/Playback'
import { LevelList } from './LevelList'
import type { LevelResult } from './outcomes'
import styles from './Rules.module.css'

interface LevelsPaneProps {
  saved: OwnModel
  results: readonly LevelResult[]
  selected: Item | undefined
  measuring: boolean
}

export const LevelsPane = memo(function LevelsPane({ saved, results, selected, measuring }: LevelsPaneProps) {
  const shown = results.find(({ item }) => item === selected)
  // A script that hangs is not run once more for its legend.
  const legend = useLegend(
    shown?.outcome && !shown.outcome.measurement.transient ? shown.outcome.model : saved,
  )
  const isSlow = useDelayedFlag(measuring)
  const fresh = results.filter(({ stale }) => !stale).length
  return (
    <>
      {shown && <SelectedLevel {...shown} legend={legend} />}
      <Panel flush className={styles.list}>
        <Row className={styles.bar}>
          <h2>{tally(results)}</h2>
          <Spacer />
          {isSlow && <Spinner silent label={`${formatNumber(fresh)} measured`} />}
        </Row>
        <LevelList results={results} selected={selected} legend={legend} />
      </Panel>
    </>
  )
})

function tally(results: readonly LevelResult[]): string {
  const judged = results.flatMap(({ outcome }) => (outcome?.model.rules ? outcome.measurement : []))
  const levels = count(results.length, 'level')
  if (judged.length === 0) return levels
  const solved = judged.filter(({ verdict }) => verdict === 'solved').length
  const changed = results.filter(({ was }) => was).length
  return `${formatNumber(solved)} of ${levels} solved${changed > 0 ? `, ${formatNumber(changed)} changed` : ''}`
}

function SelectedLevel({ item, outcome, stale, legend }: LevelResult & { legend: Legend }) {
  const level = useMemo(() => contentOf(game, item), [item])
  const { rules, symbolNames } = outcome?.model ?? {}
  const measurement = rules && outcome?.measurement
  const path = measurement?.detail?.path
  return (
    <Panel className={clsx(styles.selected, stale && styles.stale)}>
      <Stack gap={0}>
        <h2 className="truncate">
          <Link href={paths.item(item)}>{item.name}</Link>
        </h2>
        <p className={clsx('muted small', styles.summary)} title={measurement?.summary}>
          {measurement?.summary ?? (level && `${level.width} × ${level.height} cells`)}
        </p>
      </Stack>
      {level && rules && path ? (
        <Playback
          key={item.id}
          level={level}
          rules={rules}
          path={path}
          symbolNames={symbolNames}
          gameId={item.game}
        />
      ) : (
        <div className={playStyles.well} role="img" aria-label={`The board of ${item.name}`}>
          {level && <LevelPicture level={level} legend={legend} gameId={item.game} />}
        </div>
      )}
      <ProblemList tone="warning" problems={measurement?.warnings ?? []} limit={1} />
    </Panel>
  )
}
