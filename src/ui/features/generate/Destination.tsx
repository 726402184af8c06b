import { tracksOf } from '#project/project'
import { Select, TextField } from '../../kit/Field'
import { FormName } from '../../kit/unsentText'
import { useProject } from '../../store/project'
import type { GenerateDraft } from './draft'
import styles from './generate.module.css'

export const UNTITLED = 'New track'

interface DestinationProps {
  gameId: string
  into: GenerateDraft['into']
  onChange: (into: GenerateDraft['into']) => void
}

/** Where a batch goes: the library alone, a new track, or one of the game's tracks. */
export function Destination({ gameId, into, onChange }: DestinationProps) {
  const tracks = useProject((project) => project.tracks)
  const places = [
    { value: 'library', label: 'The library only', into: undefined },
    { value: 'new', label: 'A new track', into: { title: '' } },
    ...tracksOf({ tracks }, gameId).map(({ id, title }) => ({
      value: `track/${id}`,
      label: title,
      into: { trackId: id },
    })),
  ]
  const isNew = into && 'title' in into
  return (
    <div className={styles.destination}>
      <Select
        label="Add to"
        value={isNew ? 'new' : into ? `track/${into.trackId}` : 'library'}
        options={places.map(({ value, label }) => ({ value, label }))}
        onChange={(chosen) => onChange(places.find(({ value }) => value === chosen)?.into)}
      />
      {isNew && (
        <FormName value={undefined}>
          <TextField
            label="Track name"
            placeholder={UNTITLED}
            value={into.title}
            onChange={(title) => onChange({ title })}
          />
        </FormName>
      )}
    </div>
  )
}
