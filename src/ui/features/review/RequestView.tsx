import clsx from 'clsx'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import type { Finding } from '#core/finding'
import type { Override } from '#core/override'
import { lapseOf } from '#core/override-status'
import type { Standing } from '#core/standing'
import type { ItemFigures } from '#project/item-figures'
import type { TrackEffect } from '#project/review/effects'
import { useView } from '../../catalogue/context'
import { ItemPicture } from '../../components/ItemPicture'
import { Radar } from '../../components/Radar'
import { unweightedNote } from '../../components/unweighted'
import { Boundary } from '../../kit/Boundary'
import { ChartSubject } from '../../kit/charts/ChartSubject'
import { Grid, Panel, Row, Stack } from '../../kit/Layout'
import { Notice, ToneIcon } from '../../kit/Notice'
import { Spinner } from '../../kit/Progress'
import { useProject } from '../../store/project'
import { ObservedFigures } from '../playtests/ObservedFigures'
import { EvidenceList } from './EvidenceList'
import { History } from './History'
import styles from './review.module.css'
import { EffectNotice, TierChange } from './Status'

interface RequestViewProps {
  standing: Standing
  override: Override
  effects: readonly TrackEffect[]
  observed: ItemFigures | undefined
  /** Absent for a request from another project, whose tracks are not here. */
  pathTo?: (effect: TrackEffect) => string
  sending?: ReactNode
  /** The panel that acts on the request. */
  children: ReactNode
}

/** All that a reviewer weighs. The claim and the decision come first, so that a queue is worked without scrolling. */
export function RequestView(props: RequestViewProps) {
  const { standing, override, effects, observed, pathTo, sending, children } = props
  const { item, rating, rubric } = standing
  const { Stage, isBoardless } = useView(rubric.game.id) ?? {}
  // A request from another project names a game that this one may not have.
  const gameName = useProject(({ games }) => games.get(item.game)?.name) ?? item.game
  const lapse = lapseOf(standing)
  return (
    <ChartSubject names={[gameName, item.name]}>
      <div className={styles.frame}>
        <div className={clsx(styles.request, !isBoardless && styles.withBoard)}>
          <Stack gap={4} className={styles.column}>
            <Panel data-part="claim" title="Claim" actions={<TierChange standing={standing} />}>
              <div className={styles.thumbnail}>
                {!isBoardless && rating && rating.verdict !== 'invalid' && (
                  <ItemPicture standing={standing} />
                )}
              </div>
              <p className={styles.note}>{override.note.trim() || 'There is no note yet.'}</p>
              <EvidenceList evidence={override.evidence ?? []} />
              {rating ? (
                <p className="muted small">
                  Measured here under model {rubric.model.modelVersion}
                  {rating.score !== undefined && `: score ${rating.score}`}. {rating.summary}
                </p>
              ) : (
                <Spinner label="Measuring…" />
              )}
              {pathTo ? (
                <EffectNotice standing={standing} />
              ) : (
                lapse && <Notice tone="warning">{lapse}</Notice>
              )}
            </Panel>
            <Stack gap={4} className={clsx(styles.wide, styles.stage)}>
              {observed && <ObservedFigures figures={observed} />}
              {Stage && rating && rating.verdict !== 'invalid' && (
                <Boundary what={`The picture of this ${rubric.noun}`} resetKey={item}>
                  <Stage item={item} rating={rating} rubric={rubric} embedded />
                </Boundary>
              )}
            </Stack>
          </Stack>
          <Stack gap={4} className={styles.column}>
            <Stack gap={4}>
              {children}
              <Panel title="Effect on tracks" description={!pathTo && 'As the author’s studio found it.'}>
                {effects.length === 0 && <p className="muted">No track holds this {rubric.noun}.</p>}
                {effects.map((effect, index) => (
                  <Effect key={index} effect={effect} href={pathTo?.(effect)} />
                ))}
              </Panel>
              {sending}
            </Stack>
            <Grid className={styles.wide}>
              {rating?.vector && rubric.scoring.axes.length > 0 && (
                <Radar
                  axes={rubric.scoring.axes}
                  series={[{ label: item.name, vector: rating.vector }]}
                  description={unweightedNote(rubric.scoring)}
                  height={200}
                />
              )}
              <Panel title="History">
                <History events={override.history ?? []} ladder={rubric.ladder} />
              </Panel>
            </Grid>
          </Stack>
        </div>
      </div>
    </ChartSubject>
  )
}

function Effect({
  effect: { title, slot, broken, mended },
  href,
}: {
  effect: TrackEffect
  href: string | undefined
}) {
  const place = `${title}, slot ${slot + 1}`
  return (
    <Stack gap={1}>
      {href ? <Link href={href}>{place}</Link> : <strong>{place}</strong>}
      {broken.length + mended.length === 0 && (
        <span className="muted small">The authored tier breaks nothing here.</span>
      )}
      <RampNotes broken={broken} mended={mended} />
    </Stack>
  )
}

type Notes = readonly Pick<Finding, 'severity' | 'message'>[]

export function RampNotes({ broken, mended }: { broken: Notes; mended: Notes }) {
  const lines = [
    ...broken.map(({ severity, message }) => ({ tone: severity, text: `Causes: ${message}` })),
    ...mended.map(({ message }) => ({ tone: 'success' as const, text: `Mends: ${message}` })),
  ]
  return lines.map(({ tone, text }, index) => (
    <Row key={index} align="flex-start" className="small">
      <ToneIcon tone={tone} />
      <span>{text}</span>
    </Row>
  ))
}
