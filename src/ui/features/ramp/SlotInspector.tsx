import { Eraser, LibraryBig, Sparkles } from 'lucide-react'
import { lazy, Suspense, useState } from 'react'
import { Link } from 'wouter'
import { parseTags } from '#core/item'
import type { Ramp } from '#core/ramp/ramp'
import { setSlotItem } from '#core/ramp/slots'
import type { Standing } from '#core/standing'
import { count } from '#core/text'
import type { Slot } from '#core/track'
import { describeSlots } from '#project/edits/tracks'
import { keyOf } from '#project/project'
import { StandingBadge } from '../../components/StandingBadge'
import { Button, IconButton } from '../../kit/Button'
import { optionsOf, Select, TextArea, TextField } from '../../kit/Field'
import { Row, Spacer, Stack } from '../../kit/Layout'
import { paths } from '../../routing/paths'
import { edit, type EditOptions } from '../../store/project'
import { editSlots } from './editSlots'
import { PlaceFields } from './PlaceFields'
import { PromotionChecklist, usePromotion } from './PromotionChecklist'
import styles from './ramp.module.css'
import { UnlockFields } from './UnlockFields'
import type { Selection } from './useSelection'

const CandidatesDialog = lazy(() => import('./CandidatesDialog'))

const MIXED = ' mixed'

export function SlotInspector({
  ramp,
  selection,
  onBrowse,
}: {
  ramp: Ramp
  selection: Selection
  onBrowse: () => void
}) {
  const { track, rubric } = ramp
  const positions = [...track.slots.keys()].filter((at) => selection.ids.has(track.slots[at]!.id))
  const chosen = positions.map((at) => track.slots[at]!)
  const [slot] = chosen
  if (!slot) return <p className="muted">Select a slot in the list or on the curve.</p>
  const at = track.slots.indexOf(slot)
  const standing = ramp.standings[at]
  const single = chosen.length === 1
  const key = keyOf(track.game, track.id)
  const set = (what: string, fields: Parameters<typeof describeSlots>[3], options?: EditOptions) =>
    edit(`Change a slot’s ${what}`, (draft) => describeSlots(draft, key, selection.ids, fields), options)
  const empty = () => editSlots(ramp, 'Empty a slot', setSlotItem(track.slots, slot.id, undefined))

  const target = chosen.every((one) => one.target === slot.target) ? (slot.target ?? '') : MIXED
  const targets = [{ value: '', label: 'None' }, ...optionsOf(rubric.ladder)]
  if (!targets.some(({ value }) => value === target))
    targets.push({ value: target, label: target === MIXED ? 'Mixed' : target })
  return (
    <Stack gap={2} className={styles.fields}>
      {!single && <strong>{count(chosen.length, 'slot')}</strong>}
      {single && slot.itemId === undefined && (
        <Vacancy key={slot.id} ramp={ramp} slot={slot} onBrowse={onBrowse} />
      )}
      {single && slot.itemId !== undefined && (
        <Row>
          {standing ? (
            <Link href={paths.item(standing.item)} className="truncate">
              {standing.item.name}
            </Link>
          ) : (
            slot.itemId
          )}
          {standing && <StandingBadge standing={standing} />}
          <Spacer />
          <IconButton size="sm" icon={Eraser} label="Empty the slot" onClick={empty} />
        </Row>
      )}
      {single && (
        <TextField
          inline
          key={`title ${slot.id}`}
          label="Title"
          placeholder={standing?.item.name}
          value={slot.title ?? ''}
          onSave={(title, options) => set('title', { title: title.trim() || undefined }, options)}
        />
      )}
      <Select
        inline
        label="Target"
        value={target}
        options={targets}
        onChange={(tier) => tier !== MIXED && set('target', { target: tier || undefined })}
      />
      <PlaceFields ramp={ramp} chosen={positions} />
      <UnlockFields ramp={ramp} chosen={positions} />
      {single && (
        <>
          <TextField
            inline
            key={`tags ${slot.id}`}
            label="Tags"
            placeholder="Separated by commas"
            value={slot.tags?.join(', ') ?? ''}
            onSave={(text, options) => set('tags', { tags: tagsIn(text) }, options)}
          />
          <TextArea
            key={`flavour ${slot.id}`}
            label="Flavour text"
            rows={2}
            placeholder="Shown to players, and never scored"
            value={slot.flavour ?? ''}
            onSave={(text, options) => set('flavour text', { flavour: text.trim() || undefined }, options)}
          />
        </>
      )}
      {single && standing?.item.class === 'generated' && (
        <Promotion standing={standing} target={slot.target} />
      )}
    </Stack>
  )
}

function tagsIn(text: string): string[] | undefined {
  const tags = parseTags(text)
  return tags.length > 0 ? tags : undefined
}

function Vacancy({
  ramp: { track, rubric },
  slot,
  onBrowse,
}: {
  ramp: Ramp
  slot: Slot
  onBrowse: () => void
}) {
  const [generating, setGenerating] = useState(false)
  return (
    <Row wrap>
      <Button size="sm" icon={LibraryBig} onClick={onBrowse}>
        Choose a {rubric.noun}
      </Button>
      {rubric.game.hasGenerator && (
        <Button size="sm" icon={Sparkles} onClick={() => setGenerating(true)}>
          Generate candidates
        </Button>
      )}
      <Suspense>
        {generating && <CandidatesDialog track={track} slot={slot} onClose={() => setGenerating(false)} />}
      </Suspense>
    </Row>
  )
}

function Promotion({ standing, target }: { standing: Standing; target?: string }) {
  const { item, rating, rubric } = standing
  const promotion = usePromotion(rating && { content: item.content, rating, standing }, rubric, target)
  return promotion && <PromotionChecklist promotion={promotion} />
}
