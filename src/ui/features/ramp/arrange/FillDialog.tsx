import { useMemo, useState } from 'react'
import type { Shape } from '#core/arrange/chapter-order'
import { MAX_TRACK_LENGTH } from '#core/arrange/fill'
import { planOf, proposeFill } from '#core/arrange/fill-proposal'
import { spareItems } from '#core/arrange/proposal'
import { proposeQuotas } from '#core/arrange/quotas'
import { tally } from '#core/arrange/tally'
import { sameJson } from '#core/json'
import { chapterTitle } from '#core/ramp/chapters'
import { sum } from '#core/statistics/summary'
import { isFilled } from '#core/track'
import { tracksOf } from '#project/project'
import { tasksOf } from '#workers/pool'
import { FailedChecks } from '../../../components/FailedChecks'
import { LinkButton } from '../../../kit/Button'
import { Segmented } from '../../../kit/Choice'
import { NumberField, Select } from '../../../kit/Field'
import { Stack } from '../../../kit/Layout'
import { paths } from '../../../routing/paths'
import { useProject } from '../../../store/project'
import { listedItems, useStandings } from '../../../store/standings'
import { useShortfall } from '../../generate/useShortfall'
import styles from './arrange.module.css'
import { fillFilterTest, NO_FILTER } from './fill-filter'
import { FillFilterFields } from './FillFilterFields'
import { ProposalDialog, useProposal, type RampDialogProps } from './ProposalDialog'
import { QuotaTable } from './QuotaTable'
import { Shortfall } from './Shortfall'

const tasks = tasksOf('arrange')

const SHAPES: { value: Shape; label: string; hint: string }[] = [
  { value: 'keep', label: 'Keep the order', hint: 'Slots move only where the ramp policy demands it.' },
  { value: 'steady', label: 'Steady', hint: 'Whatever gains a slot is ordered to only climb.' },
  { value: 'saw-tooth', label: 'Saw-tooth', hint: 'Whatever gains a slot is ordered to climb, with rests.' },
]

export function FillDialog({ ramp, onClose }: RampDialogProps) {
  const { track, rubric, chapters, rules } = ramp
  const { slots } = track
  const library = useStandings(track.game)
  const items = useProject((project) => listedItems(project, track.game))
  const tracks = useProject((project) => project.tracks)
  const others = useMemo(
    () => tracksOf({ tracks }, track.game).filter(({ id }) => id !== track.id),
    [tracks, track],
  )
  const [shape, setShape] = useState<Shape>(slots.some(isFilled) ? 'keep' : 'steady')
  const [filter, setFilter] = useState(NO_FILTER)
  const [place, setPlace] = useState('')
  // A number of new slots, for which the quotas are proposed, or the quotas themselves.
  const [amount, setAmount] = useState<number | readonly number[]>()
  const [generated, setGenerated] = useState<ReadonlySet<string>>(new Set())
  const generating = useShortfall(track.game, (ids) => setGenerated((known) => new Set([...known, ...ids])))

  // A chapter is known by its first slot, so that the choice cannot pass to another when the track changes.
  const places = chapters.map((chapter) => ({
    value: slots[chapter.start]!.id,
    label: chapterTitle(chapter),
  }))
  const plan = useMemo(() => {
    const chosen = ramp.chapters.findIndex(({ start }) => ramp.track.slots[start]!.id === place)
    return planOf(ramp, chosen < 0 ? undefined : chosen)
  }, [ramp, place])
  const { into } = plan
  const vacant = plan.vacancies.filter((target) => target !== undefined).length
  const candidates = useMemo(() => {
    const passes = fillFilterTest(filter, rubric.game, others)
    return spareItems(
      ramp,
      library.filter(({ item }) => generated.has(item.id) || passes(item)),
    )
  }, [ramp, rubric, library, filter, others, generated])
  const available = useMemo(
    () =>
      tally(
        candidates.map(({ rank }) => rank),
        rules.top,
      ),
    [candidates, rules],
  )
  const quotas = useMemo(() => {
    if (typeof amount === 'object') return available.map((_, rank) => amount[rank] ?? 0)
    return proposeQuotas(plan, available, amount ?? (vacant > 0 ? 0 : Math.max(4, 12 - plan.ranks.length)))
  }, [amount, plan, available, vacant])
  const length = slots.length + Math.max(0, sum(quotas) - vacant)

  const search = useProposal(
    ramp,
    ({ signal }) =>
      proposeFill(ramp, { candidates, quotas, shape, into }, (request) =>
        tasks.run('fill', request, { signal }),
      ),
    [candidates, quotas, shape, into],
  )
  const missing = quotas.map((quota, rank) => Math.max(0, quota - available[rank]!))
  const held = useMemo(() => new Set(slots.map(({ itemId }) => itemId)), [slots])
  const failedChecks = (
    <FailedChecks
      rubric={rubric}
      items={library.flatMap(({ item, rating }) =>
        held.has(item.id) ? [] : { name: item.name, measured: rating },
      )}
      consequence="cannot ship, and so cannot be chosen"
      actions={
        <LinkButton size="sm" href={paths.library(track.game, { status: 'blocked' })}>
          Show in the library
        </LinkButton>
      }
    />
  )
  const shortfall = (
    <Shortfall
      {...{ rubric, missing, generating }}
      isFiltered={!sameJson(filter, NO_FILTER)}
      isExhausted={library.length > 0 && library.every(({ item }) => held.has(item.id))}
      unmeasured={library.filter(({ rating }) => !rating).length}
      onGenerate={() => {
        setAmount(quotas)
        generating.generate(missing)
      }}
    />
  )
  return (
    <ProposalDialog
      {...{ ramp, onClose, search }}
      verb="Fill"
      description={`Adds ${rubric.noun}s from the library: to empty slots first, then in new ones. Pins and chapters are kept.`}
      notices={
        <>
          {failedChecks}
          {shortfall}
        </>
      }
      busy={generating.running}
    >
      <Stack gap={1}>
        <Segmented label="Shape" value={shape} onChange={setShape} options={SHAPES} />
        <p className="muted small">{SHAPES.find(({ value }) => value === shape)?.hint}</p>
      </Stack>
      <div className={styles.pair}>
        <NumberField
          integer
          label="Slots in all"
          min={Math.max(1, slots.length)}
          max={Math.max(MAX_TRACK_LENGTH, length)}
          value={length}
          onChange={(all) => setAmount(all - slots.length)}
        />
        {chapters.length > 1 && (
          <Select
            label="Add to"
            value={into === undefined ? '' : place}
            onChange={setPlace}
            options={[{ value: '', label: 'All chapters' }, ...places]}
          />
        )}
      </div>
      <QuotaTable
        {...{ ramp, available, quotas }}
        room={Math.max(0, MAX_TRACK_LENGTH - length)}
        onChange={setAmount}
      />
      <FillFilterFields
        game={rubric.game}
        items={items}
        hasOtherTracks={others.length > 0}
        filter={filter}
        onChange={setFilter}
      />
    </ProposalDialog>
  )
}
