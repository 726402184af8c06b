import { Plus, Scaling, Trash2 } from 'lucide-react'
import { memo, useState } from 'react'
import { Button, IconButton } from '#ui/kit/Button'
import { Switch } from '#ui/kit/Choice'
import { NumberField, Select, TextField } from '#ui/kit/Field'
import { Row, Section, Spacer, Stack } from '#ui/kit/Layout'
import { toast } from '#ui/kit/toast'
import {
  removeProfile,
  renameProfile,
  setDefaultProfile,
  setProfile,
} from '../../../engine/editing/detection'
import { moveStart } from '../../../engine/editing/objects'
import { setRules } from '../../../engine/editing/packs'
import { freeName } from '../../../engine/editing/tables'
import { PACK_LIMITS, type Pack } from '../../../engine/pack'
import { ResizeDialog } from '../manage/ResizeDialog'
import type { Change } from '../useOpenLevel'
import { DetectionFields, ProfileFields } from './DetectionFields'
import styles from './inspect.module.css'

export function RulesInspector({ pack, change }: { pack: Pack; change: Change }) {
  const [resizing, setResizing] = useState(false)
  const { width, height, timeDepth } = pack.level.map
  return (
    <Stack gap={4}>
      <Row>
        <span className="numeric">
          {width} × {height}, {timeDepth} time steps
        </span>
        <Spacer />
        <Button size="sm" icon={Scaling} onClick={() => setResizing(true)}>
          Resize
        </Button>
      </Row>
      {resizing && <ResizeDialog pack={pack} change={change} onClose={() => setResizing(false)} />}
      <RuleFields map={pack.level.map} rules={pack.rules} change={change} />
      <Profiles behavior={pack.behavior} change={change} />
    </Stack>
  )
}

const RuleFields = memo(function RuleFields(props: {
  map: Pack['level']['map']
  rules: Pack['rules']
  change: Change
}) {
  const { map, rules, change } = props
  return (
    <>
      <Stack gap={2}>
        <NumberField
          inline
          integer
          label="Start at time"
          min={0}
          max={map.timeDepth - 1}
          value={map.start.t}
          onChange={(t) =>
            change('Move the start', (pack) => moveStart(pack, { ...map.start, t }), 'start time')
          }
        />
        <NumberField
          inline
          integer
          label="A rift goes back"
          unit="turns"
          min={1}
          max={PACK_LIMITS.timeDepth}
          value={Math.abs(rules.rift.defaultDelta)}
          onChange={(defaultDelta) =>
            change('Change the rift rule', (pack) => setRules(pack, 'rift', { defaultDelta }), 'rift rule')
          }
        />
        <NumberField
          inline
          integer
          label="Push at most"
          unit="boxes"
          min={0}
          max={PACK_LIMITS.side}
          value={rules.interaction.maxPushChain}
          onChange={(maxPushChain) =>
            change(
              'Change the push rule',
              (pack) => setRules(pack, 'interaction', { maxPushChain }),
              'push rule',
            )
          }
        />
        <Switch
          label="Allow pulling"
          checked={rules.interaction.allowPull}
          onChange={(allowPull) =>
            change('Change the pull rule', (pack) => setRules(pack, 'interaction', { allowPull }))
          }
        />
      </Stack>
      <Section title="Detection" description="Watchers see where the player was, this many turns ago.">
        <DetectionFields
          detection={rules.detection}
          onChange={(fields, field) =>
            change('Change detection', (pack) => setRules(pack, 'detection', fields), field)
          }
        />
      </Section>
    </>
  )
})

const Profiles = memo(function Profiles({
  behavior,
  change,
}: {
  behavior: Pack['behavior']
  change: Change
}) {
  const profiles = Object.entries(behavior.detectionProfiles ?? {})
  const add = (pack: Pack) => setProfile(pack, freeName(pack.behavior.detectionProfiles, 'profile'), {})

  function rename(from: string, to: string) {
    change('Rename a profile', (pack) => {
      const renamed = renameProfile(pack, from, to)
      if (renamed === pack && to !== from) toast('A profile needs a name of its own.', { tone: 'warning' })
      return renamed
    })
  }

  return (
    <Section
      title="Detection profiles"
      description="For enemies that see differently."
      actions={
        <Button size="sm" icon={Plus} aria-label="Add a profile" onClick={() => change('Add a profile', add)}>
          Add
        </Button>
      }
    >
      {profiles.map(([name, profile], index) => (
        <Stack key={index} gap={2} role="group" aria-label={`Profile ${name}`} className={styles.inset}>
          <Row gap={1}>
            <TextField
              hideLabel
              label="Profile name"
              className={styles.wide}
              value={name}
              onCommit={(to) => rename(name, to.trim())}
            />
            <IconButton
              icon={Trash2}
              label="Delete this profile"
              onClick={() => change('Delete a profile', (pack) => removeProfile(pack, name))}
            />
          </Row>
          <ProfileFields name={name} profile={profile} change={change} />
        </Stack>
      ))}
      {(profiles.length > 0 || behavior.defaultDetectionProfile !== undefined) && (
        <Select
          label="Enemies without a profile use"
          value={behavior.defaultDetectionProfile ?? ''}
          options={[
            { value: '', label: 'The rules' },
            ...profiles.map(([name]) => ({ value: name, label: name })),
          ]}
          onChange={(name) =>
            change('Set the default profile', (pack) => setDefaultProfile(pack, name || undefined))
          }
        />
      )}
    </Section>
  )
})
