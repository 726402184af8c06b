import { BookOpen, Eraser, Gavel } from 'lucide-react'
import { useState } from 'react'
import { hashOf } from '#core/hash'
import { count } from '#core/text'
import { Button } from '#ui/kit/Button'
import { Dialog } from '#ui/kit/Dialog'
import { Select } from '#ui/kit/Field'
import { Grid, Panel, Row, Spacer, Stack } from '#ui/kit/Layout'
import { Notice } from '#ui/kit/Notice'
import { toast } from '#ui/kit/toast'
import { useTask } from '#ui/store/useTask'
import type { CardId, Case } from '../../engine/case'
import type { Judgement } from '../../engine/solver/accusation'
import { snapshot } from '../../engine/whereabouts'
import { RULES } from '../../engine/wording'
import { Evidence } from '../board/Evidence'
import { House } from '../board/House'
import { SensorLogs } from '../board/SensorLogs'
import { TimeGrid } from '../board/TimeGrid'
import { mysteryTasks } from '../cases'
import styles from './Mystery.module.css'
import { NO_NOTES, useNotes, type Notes } from './notebook'

const HUNCHES = ['Suspect', 'Cleared', 'Lying', 'Cleared, lying'].map((label) => ({ value: label, label }))
const TONES = { proved: 'success', unproved: 'warning', refuted: 'error' } as const

/** Props for a `Select` that picks one of some names by index, or none. */
function indexChoice(
  names: readonly string[],
  none: string,
  value: number | undefined,
  onChange: (index?: number) => void,
) {
  return {
    value: String(value ?? ''),
    options: [{ value: '', label: none }, ...names.map((label, at) => ({ value: String(at), label }))],
    onChange: (chosen: string) => onChange(chosen === '' ? undefined : Number(chosen)),
  }
}

export function Investigation({ mystery }: { mystery: Case }) {
  const [notes, setNotes] = useNotes(hashOf(mystery))
  const [window, setWindow] = useState(mystery.crime.window)
  const [reading, setReading] = useState(false)
  const { cast, rooms, windows } = mystery
  const onCite = (id: CardId) =>
    setNotes({
      ...notes,
      cited: notes.cited.includes(id) ? notes.cited.filter((other) => other !== id) : [...notes.cited, id],
    })

  function markRoom(person: number, time: number, room?: number): void {
    setNotes({ ...notes, rooms: { ...notes.rooms, [`${person}:${time}`]: room } })
    setWindow(time)
  }

  function clear(): void {
    setNotes(NO_NOTES)
    toast('Cleared your notes', { action: { label: 'Undo', run: () => setNotes(notes) } })
  }

  const tools = (
    <Row>
      <Button size="sm" variant="ghost" icon={BookOpen} onClick={() => setReading(true)}>
        Rules
      </Button>
      <Button size="sm" variant="ghost" icon={Eraser} onClick={clear}>
        Clear
      </Button>
    </Row>
  )
  return (
    <Grid min={460} className={styles.investigation}>
      <Stack gap={4}>
        <Panel>
          <House
            mystery={mystery}
            window={window}
            unsure="Your mark"
            tokens={snapshot(mystery, window, (person) => [notes.rooms[`${person}:${window}`] ?? []].flat())}
            onWindow={setWindow}
          />
        </Panel>
        <Panel
          flush
          title="Your notes"
          description="Mark each room. Beneath are their own claim and others’ words; ≈ is hazy."
          actions={tools}
        >
          <TimeGrid
            mystery={mystery}
            status={(person) => (
              <Select
                hideLabel
                className={styles.mark}
                label={`Your view of ${cast[person]}`}
                value={notes.hunches[person] ?? 'Suspect'}
                options={HUNCHES}
                onChange={(hunch) => setNotes({ ...notes, hunches: { ...notes.hunches, [person]: hunch } })}
              />
            )}
            mark={(person, time) => (
              <Select
                hideLabel
                className={styles.mark}
                label={`${cast[person]} at ${windows[time]}`}
                {...indexChoice(rooms, '?', notes.rooms[`${person}:${time}`], (room) =>
                  markRoom(person, time, room),
                )}
              />
            )}
          />
        </Panel>
      </Stack>
      <Stack gap={4}>
        <Accuse mystery={mystery} />
        <SensorLogs mystery={mystery} lit={notes.cited} onCite={onCite} />
        <Evidence mystery={mystery} lit={notes.cited} onCite={onCite} />
      </Stack>
      {reading && (
        <Dialog title="Rules" onClose={() => setReading(false)}>
          <ol className={styles.rules}>
            {RULES.map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ol>
        </Dialog>
      )}
    </Grid>
  )
}

function Accuse({ mystery }: { mystery: Case }) {
  const [notes, setNotes] = useNotes(hashOf(mystery))
  const { accused, cited } = notes
  const task = useTask<Judgement & Pick<Notes, 'accused' | 'cited'>>()
  const judgement = task.result?.accused === accused && task.result?.cited === cited ? task.result : undefined

  function accuse(): void {
    if (accused === undefined) return
    void task.start(async (options) => ({
      accused,
      cited,
      ...(await mysteryTasks.run('checkAccusation', { mystery, accused, cited }, options)),
    }))
  }

  return (
    <Panel className={styles.accuse}>
      <Row wrap gap={3}>
        <Select
          hideLabel
          className={styles.culprit}
          label="Culprit"
          {...indexChoice(mystery.cast, 'Choose the culprit', accused, (person) =>
            setNotes({ ...notes, accused: person }),
          )}
        />
        <span className="muted small">
          {cited.length > 0 ? `${count(cited.length, 'card')} cited` : 'Tick the cards that prove it'}
        </span>
        <Spacer />
        <Button variant="primary" icon={Gavel} disabled={accused === undefined} onClick={accuse}>
          Accuse
        </Button>
      </Row>
      {task.error && <Notice tone="error">{task.error}</Notice>}
      {judgement && (
        <Notice tone={TONES[judgement.outcome]} title={judgement.headline}>
          {judgement.reasons.map((reason) => (
            <div key={reason}>{reason}</div>
          ))}
        </Notice>
      )}
    </Panel>
  )
}
