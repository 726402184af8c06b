import { Fingerprint } from 'lucide-react'
import { Link } from 'wouter'
import type { Item } from '#core/item'
import { count } from '#core/text'
import { itemsOf, rubricIn } from '#project/project'
import { TierBadge } from '#ui/components/TierBadge'
import { Button, LinkButton } from '#ui/kit/Button'
import { Grid, Panel, Row, Section, Stack } from '#ui/kit/Layout'
import { EmptyState, Notice } from '#ui/kit/Notice'
import { openDialog } from '#ui/routing/openDialog'
import { paths } from '#ui/routing/paths'
import { useProject } from '#ui/store/project'
import { useRatings } from '#ui/store/ratings'
import { MYSTERY } from '../../engine/terms'
import { mysteryPaths } from '../paths'
import Thumbnail from '../Thumbnail'
import { sources } from '../view'
import styles from './Mystery.module.css'
import { MysteryPage } from './MysteryPage'

const MOST_A_TIER = 6

export function CasesPage() {
  const project = useProject()
  const ratingOf = useRatings()
  const { ladder } = rubricIn(project, MYSTERY)
  const items = itemsOf(project, MYSTERY)
  const untiered = items.filter((item) => ratingOf(item) && !ratingOf(item)?.tier).length
  const actions = sources.toReversed().map(({ label, icon, Dialog }, at) => (
    <Button
      key={label}
      icon={icon}
      variant={at === 0 ? 'secondary' : 'primary'}
      onClick={() => openDialog(Dialog)}
    >
      {label}
    </Button>
  ))
  return (
    <MysteryPage
      tab="Cases"
      description="Play a case with its answer hidden, or step through the solver’s proof."
      actions={actions}
    >
      {untiered > 0 && (
        <Notice
          tone="warning"
          actions={
            <LinkButton size="sm" href={paths.problems}>
              See why
            </LinkButton>
          }
        >
          {count(untiered, 'case')} without one culprit, and so without a tier.
        </Notice>
      )}
      {items.length === 0 ? (
        <EmptyState icon={Fingerprint} title="No cases yet">
          Generate some for a tier, or import your own.
        </EmptyState>
      ) : (
        <Grid min={220}>
          {ladder.map(({ id, definition }) => {
            const cases = items.filter((item) => ratingOf(item)?.tier === id)
            return (
              <Section
                key={id}
                title={<TierBadge ladder={ladder} tier={id} />}
                description={<span className={styles.summary}>{definition}</span>}
              >
                {cases.slice(-MOST_A_TIER).map((item) => (
                  <CaseTile key={item.id} item={item} score={ratingOf(item)?.score} />
                ))}
                {cases.length > MOST_A_TIER && (
                  <Link href={paths.library(MYSTERY)}>{cases.length - MOST_A_TIER} more in the library</Link>
                )}
              </Section>
            )
          })}
        </Grid>
      )}
    </MysteryPage>
  )
}

function CaseTile({ item, score }: { item: Item; score: number | undefined }) {
  return (
    <Panel className={styles.tile}>
      <div className={styles.miniature}>
        <Thumbnail item={item} />
      </div>
      <Stack gap={0}>
        <strong>{item.name}</strong>
        <span className="muted small">Score {score}</span>
        <Row gap={3}>
          <Link href={mysteryPaths.play(item.id)} aria-label={`Play ${item.name}`}>
            Play
          </Link>
          <Link href={paths.item(item)} aria-label={`Proof of ${item.name}`}>
            Proof
          </Link>
        </Row>
      </Stack>
    </Panel>
  )
}
