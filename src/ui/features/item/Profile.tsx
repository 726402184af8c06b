import { Plus, X } from 'lucide-react'
import { useMemo, useState } from 'react'
import type { Item } from '#core/item'
import { type Rubric } from '#core/rating'
import { averageVector } from '#core/spread'
import { labelOf } from '#core/term'
import { listNames } from '#core/text'
import { keyOf } from '#project/project'
import { Finder, ItemResult, Results } from '../../components/Finder'
import { Radar, type RadarSeries } from '../../components/Radar'
import { bestMatches, searchTextOf } from '../../components/search'
import { unweightedNote } from '../../components/unweighted'
import { Button } from '../../kit/Button'
import { Modal, ModalTitle } from '../../kit/Dialog'
import { Select } from '../../kit/Field'
import { Row, Stack } from '../../kit/Layout'
import { useQueryParam } from '../../routing/router'
import { useProject } from '../../store/project'
import { useRatings } from '../../store/ratings'
import { listedItems, standingsOf } from '../../store/standings'
import { makeComparison, MAX_COMPARED, parseComparison } from './comparison'
import styles from './Item.module.css'

const MAX_OFFERED = 40

interface ProfileProps {
  item: Item
  rubric: Rubric
  /** Absent for an item with no score, whose screen still compares the others. */
  vector: Record<string, number> | undefined
}

/** The item's radar, under up to four other items and a tier's average. The URL holds the choice. */
export function Profile({ item, rubric: { ladder, scoring, noun }, vector }: ProfileProps) {
  const project = useProject()
  const ratings = useRatings()
  const [compared, setCompared] = useQueryParam('compare')
  const [tier, setTier] = useQueryParam('average')
  const [picking, setPicking] = useState(false)

  const others = parseComparison(compared).flatMap(
    (id) => (id !== item.id && project.items.get(keyOf(item.game, id))) || [],
  )
  const compare = (chosen: Item[]) => setCompared(makeComparison(chosen.map(({ id }) => id)))
  const average = useMemo(
    () => (tier ? averageVector(standingsOf(project, ratings, item.game), tier) : undefined),
    [project, ratings, item.game, tier],
  )

  const series: RadarSeries[] = []
  const unscored: string[] = []
  for (const one of [item, ...others]) {
    const theirs = one === item ? vector : ratings(one)?.vector
    if (theirs) series.push({ label: one.name, vector: theirs })
    else if (ratings(one)) unscored.push(one.name)
  }
  if (average) series.push({ label: `${labelOf(ladder, tier)} average`, vector: average, ghost: true })

  if (!vector && others.length === 0) return null

  function offer(search: string) {
    const candidates = listedItems(project, item.game).filter(
      (one) => ratings(one)?.vector && one !== item && !others.includes(one),
    )
    return (
      <Results heading="Lay over the radar">
        {bestMatches(candidates, searchTextOf, search, MAX_OFFERED).map((other) => (
          <ItemResult
            key={other.id}
            item={other}
            onSelect={() => {
              compare([...others, other])
              setPicking(false)
            }}
          />
        ))}
      </Results>
    )
  }

  const controls = (
    <Stack gap={2}>
      <Row>
        <Button
          icon={Plus}
          aria-disabled={others.length >= MAX_COMPARED}
          onClick={() => setPicking(others.length < MAX_COMPARED)}
        >
          Compare
        </Button>
        <Select
          label="Tier average"
          hideLabel
          className={styles.grow}
          value={tier}
          onChange={setTier}
          options={[
            { value: '', label: 'No tier average' },
            ...ladder.map(({ id, label }) => ({ value: id, label: `${label} average` })),
          ]}
        />
      </Row>
      {unscored.length > 0 && (
        <p className="muted small">
          {listNames(unscored)} {unscored.length === 1 ? 'has no score, and is' : 'have no score, and are'}{' '}
          not drawn.
        </p>
      )}
      {tier && !average && <p className="muted small">No {noun} is in that tier.</p>}
      {others.length > 0 && (
        <Row wrap gap={1}>
          {others.map((other) => (
            <Button
              key={other.id}
              size="sm"
              className={styles.chip}
              aria-label={`Stop comparing with ${other.name}`}
              onClick={() => compare(others.filter((kept) => kept !== other))}
            >
              <span className="truncate">{other.name}</span>
              <X />
            </Button>
          ))}
        </Row>
      )}
      {picking && (
        <Modal onClose={() => setPicking(false)}>
          <ModalTitle className="visually-hidden">Compare</ModalTitle>
          <Finder label={`Find a ${noun} to compare`}>{offer}</Finder>
        </Modal>
      )}
    </Stack>
  )
  return (
    <Radar
      axes={scoring.axes}
      series={series}
      named={others.length > 0}
      description={unweightedNote(scoring)}
      footer={controls}
    />
  )
}
