import type { Rating } from '#core/rating'
import { Panel, Row, Stack } from '#ui/kit/Layout'
import { ToneIcon } from '#ui/kit/Notice'
import { Stat } from '#ui/kit/Stat'
import type { OwnDetail, Playthrough } from '../../engine/detail'
import styles from './play.module.css'
import { standingOfRun } from './standing'

export function Outcome({ play, rating }: { play: Playthrough; rating: Rating<OwnDetail> | undefined }) {
  const { tone, text } = standingOfRun(play, rating)
  const { path, optimal } = rating?.detail ?? {}
  return (
    <Panel>
      <Stack gap={2} role="status" aria-label="Game">
        <Row gap={6}>
          <Stat label="Your moves" value={play.steps.length - 1} />{' '}
          <Stat label={optimal === false ? 'Best known' : 'Best'} value={path?.length ?? '–'} />{' '}
        </Row>
        <Row align="flex-start" className={styles.outcome}>
          {tone && <ToneIcon tone={tone} />}
          <p className={tone ? undefined : 'muted'}>{text}</p>
        </Row>
      </Stack>
    </Panel>
  )
}
