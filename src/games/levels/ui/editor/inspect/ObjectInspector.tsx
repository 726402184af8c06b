import { Trash2 } from 'lucide-react'
import { list } from '#core/text'
import { Button, IconButton } from '#ui/kit/Button'
import { Checkbox, Switch } from '#ui/kit/Choice'
import { NumberField, Select } from '#ui/kit/Field'
import { Grid, Row, Section, Stack } from '#ui/kit/Layout'
import { describeLook } from '../../../engine/drawing/picture'
import { lookOf } from '../../../engine/drawing/scene'
import { archetypeOf, hasTrait, setTrait, type Trait } from '../../../engine/editing/archetypes'
import { assignProfile, setProfile } from '../../../engine/editing/detection'
import { linkRift, momentOf, removeObjects, setMoment, targetOf } from '../../../engine/editing/objects'
import { homeOf, routeOf } from '../../../engine/editing/routes'
import { freeName } from '../../../engine/editing/tables'
import { entryOf, type Instance, type Pack } from '../../../engine/pack'
import { isKnownComponent } from '../../../engine/rules/piece'
import { Glyph, GlyphIcon } from '../../board/Glyph'
import type { EditorSettings } from '../useEditorSettings'
import type { OpenLevel, Change } from '../useOpenLevel'
import { ProfileFields } from './DetectionFields'
import styles from './inspect.module.css'
import { RouteFields } from './RouteFields'

interface ObjectProps {
  pack: Pack
  object: Instance
  change: Change
}

export function ObjectInspector({
  level: { scene, change },
  settings,
}: {
  level: OpenLevel
  settings: EditorSettings
}) {
  const { pack } = scene
  const object = settings.selected
  if (!object) {
    return (
      <p className="muted">
        Select an object on the board to change its route, its sight, where it leads or what it does.
      </p>
    )
  }
  const archetype = archetypeOf(pack, object)
  const route = routeOf(pack, object)
  const look = lookOf(archetype, route !== undefined)
  const { x, y } = homeOf(pack, object)
  const props = { pack, object, change }
  return (
    <Stack key={object.id} gap={4}>
      <Row>
        <GlyphIcon size={32}>
          <Glyph look={look} />
        </GlyphIcon>
        <div className={styles.wide}>
          <strong>{describeLook(look)}</strong>
          <div className="muted small truncate">
            {object.id} at ({x}, {y})
            {object.archetype !== archetype?.kind && `, archetype ${object.archetype}`}
          </div>
        </div>
        <IconButton
          icon={Trash2}
          label="Erase this object"
          keys="Delete"
          onClick={() => change('Erase', (now) => removeObjects(now, [object]))}
        />
      </Row>
      <TargetFields {...props} />
      {archetype?.kind === 'enemy' && <SightFields {...props} />}
      {route && <RouteFields id={object.id} route={route} change={change} />}
      {archetype && <TraitFields {...props} time={settings.time} />}
    </Stack>
  )
}

function TargetFields({ pack, object, change }: ObjectProps) {
  const target = targetOf(pack, object)
  if (!target) return null
  const { width, height, timeDepth } = pack.level.map
  const fields = [
    ['x', 'Column', width],
    ['y', 'Row', height],
    ['t', 'At time', timeDepth],
  ] as const
  return (
    <Section title="Leads to">
      <Grid min={60} gap={2}>
        {fields.map(([axis, label, length]) => (
          <NumberField
            key={axis}
            integer
            label={label}
            min={0}
            max={length - 1}
            value={target[axis]}
            onChange={(value) =>
              change(
                'Link the rift',
                (now) => linkRift(now, object.id, { [axis]: value }),
                `${object.id} ${axis}`,
              )
            }
          />
        ))}
      </Grid>
    </Section>
  )
}

function SightFields({ pack, object: { id }, change }: ObjectProps) {
  const { detectionProfiles: profiles = {}, detectionAssignments, defaultDetectionProfile } = pack.behavior
  const assigned = entryOf(detectionAssignments, id)
  const name = assigned ?? defaultDetectionProfile
  const sight = entryOf(profiles, name) ?? pack.rules.detection
  const sharers = Object.entries(detectionAssignments ?? {}).filter(
    ([other, used]) => other !== id && used === name,
  )
  const isOwn = assigned !== undefined && sharers.length === 0 && assigned !== defaultDetectionProfile

  function giveOwn(now: Pack): Pack {
    const own = freeName(profiles, `${id}.sight`)
    return assignProfile(setProfile(now, own, sight), id, own)
  }

  return (
    <Section title="Sight">
      <Select
        inline
        label="Profile"
        value={assigned ?? ''}
        options={[
          {
            value: '',
            label: defaultDetectionProfile ? `Default (${defaultDetectionProfile})` : 'The rules',
          },
          ...Object.keys(profiles).map((value) => ({ value, label: value })),
        ]}
        onChange={(to) => change('Assign a profile', (now) => assignProfile(now, id, to || undefined))}
      />
      {isOwn ? (
        <ProfileFields name={assigned} profile={sight} change={change} />
      ) : (
        <Row justify="space-between">
          <span className="muted small">
            {sight.enabled ? `Range ${sight.maxDistance}, delay ${sight.delayTurns}` : 'It detects nobody'}
          </span>
          <Button size="sm" onClick={() => change('Add a profile', giveOwn)}>
            Give it its own
          </Button>
        </Row>
      )}
    </Section>
  )
}

const TRAITS: [Trait, string][] = [
  ['BlocksMovement', 'Blocks the way'],
  ['BlocksVision', 'Blocks sight'],
  ['Pushable', 'Can be pushed'],
  ['Pullable', 'Can be pulled'],
  ['Exit', 'Is an exit'],
]

function TraitFields({ pack, object, change, time }: ObjectProps & { time: number }) {
  const { id } = object
  const archetype = archetypeOf(pack, object)
  const moment = momentOf(pack, object)
  const unknown =
    archetype?.components.map(({ kind }) => kind).filter((kind) => !isKnownComponent(kind)) ?? []
  return (
    <Section title="What it does">
      <div className={styles.traits}>
        {TRAITS.map(([trait, label]) => (
          <Checkbox
            key={trait}
            label={label}
            checked={hasTrait(archetype, trait)}
            onChange={(present) => change(`Change ${id}`, (now) => setTrait(now, id, trait, present))}
          />
        ))}
      </div>
      <Switch
        label="Exists at every time"
        checked={moment === undefined}
        onChange={(lasts) => change(`Change ${id}`, (now) => setMoment(now, id, lasts ? undefined : time))}
      />
      {moment !== undefined && (
        <NumberField
          inline
          integer
          label="Only at time"
          min={0}
          max={pack.level.map.timeDepth - 1}
          value={moment}
          onChange={(t) => change(`Change ${id}`, (now) => setMoment(now, id, t), `${id} moment`)}
        />
      )}
      {unknown.length > 0 && (
        <p className="muted small">Kept for the game, with no effect here: {list(unknown)}.</p>
      )}
    </Section>
  )
}
