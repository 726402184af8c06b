import { ChevronDown } from 'lucide-react'
import { Link } from 'wouter'
import { ITEM_CLASSES, parseTags, type Item } from '#core/item'
import type { Standing } from '#core/standing'
import { labelOf } from '#core/term'
import { capitalise } from '#core/text'
import { describeItem } from '#project/edits/items'
import { itemKey, tracksOf } from '#project/project'
import { Button } from '../../kit/Button'
import { Select, TextField } from '../../kit/Field'
import { Panel, Stack } from '../../kit/Layout'
import { Menu, MenuCheck } from '../../kit/Menu'
import { Facts } from '../../kit/Stat'
import { DefinedTerm } from '../../kit/Tooltip'
import { paths } from '../../routing/paths'
import { edit, useProject, type EditOptions } from '../../store/project'
import styles from './Item.module.css'

const CLASS_HINTS: Record<Item['class'], string> = {
  curated: 'Made or chosen by a designer.',
  generated: 'Made by a generator. It must pass promotion to enter a track.',
  hybrid: 'Generated, then edited.',
  experimental: 'A trial, not meant to ship yet.',
}

const FOCUS = {
  label: 'Focus',
  definition:
    'The mechanics that the author says it is about. The studio warns if the solution does without one.',
}

export function Details({ standing: { item, rating, rubric } }: { standing: Standing }) {
  const tracks = useProject((project) => project.tracks)
  const { mechanics } = rubric
  const focus = item.focus ?? []
  const named = (ids: readonly string[]) => ids.map((id) => labelOf(mechanics, id)).join(', ') || 'None'
  const describe = (label: string, fields: Parameters<typeof describeItem>[2], options?: EditOptions) =>
    edit(label, (draft) => describeItem(draft, itemKey(item), fields), options)

  function setFocus(id: string, on: boolean): void {
    const next = on ? [...focus, id] : focus.filter((other) => other !== id)
    describe('Change the mechanic focus', { focus: next.length > 0 ? next : undefined })
  }

  const focusMenu = (
    <Menu
      trigger={
        <Button size="sm" className={styles.chip} aria-label={`Mechanic focus: ${named(focus)}`}>
          <span className="truncate">{named(focus)}</span>
          <ChevronDown />
        </Button>
      }
    >
      {[...new Set([...mechanics.map(({ id }) => id), ...focus])].map((id) => (
        <MenuCheck key={id} checked={focus.includes(id)} onChange={(on) => setFocus(id, on)}>
          {labelOf(mechanics, id)}
        </MenuCheck>
      ))}
    </Menu>
  )
  const places = tracksOf({ tracks }, item.game).flatMap(({ id, title, slots }) => {
    const slot = slots.findIndex(({ itemId }) => itemId === item.id)
    return slot < 0
      ? []
      : [
          <Link key={id} href={paths.ramp(item.game, id)}>
            {title}, slot {slot + 1}
          </Link>,
        ]
  })
  const mechanicFacts = [
    { label: <DefinedTerm term={FOCUS} />, value: focusMenu },
    ...(rating?.verdict === 'solved' ? [{ label: 'Uses', value: named(rating.mechanics) }] : []),
  ]
  return (
    <Panel title="Details">
      <TextField
        label="Name"
        value={item.name}
        required
        onSave={(name, options) => describe(`Rename “${item.name}”`, { name: name.trim() }, options)}
      />
      <TextField
        label="Tags"
        placeholder="Separated by commas"
        value={item.tags.join(', ')}
        onSave={(text, options) => describe('Change the tags', { tags: parseTags(text) }, options)}
      />
      <Select
        label="Class"
        hint={CLASS_HINTS[item.class]}
        value={item.class}
        options={ITEM_CLASSES.map((value) => ({ value, label: capitalise(value) }))}
        onChange={(chosen) => describe('Change the class', { class: chosen })}
      />
      <Facts
        facts={[
          ...(mechanics.length > 0 ? mechanicFacts : []),
          { label: 'Tracks', value: places.length > 0 ? <Stack gap={2}>{places}</Stack> : 'None' },
          { label: 'Id', value: <code>{item.id}</code> },
        ]}
      />
    </Panel>
  )
}
