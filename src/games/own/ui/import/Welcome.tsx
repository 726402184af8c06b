import { Braces, Grid3x3, Map as MapIcon, Package, type LucideIcon } from 'lucide-react'
import { Chooser } from '#ui/features/import/Chooser'
import { Button } from '#ui/kit/Button'
import { TextArea } from '#ui/kit/Field'
import type { Picked } from '#ui/routing/openImport'
import { boardOf } from '../../engine/level'
import { TEMPLATES } from '../../engine/templates/templates'
import { LevelPicture } from '../LevelPicture'
import styles from './Import.module.css'
import type { LevelReading } from './useLevelReading'

const FORMATS: { icon: LucideIcon; name: string; files: string }[] = [
  { icon: Grid3x3, name: 'Text grids', files: 'Rows of symbols' },
  { icon: Package, name: 'Sokoban sets', files: '.xsb, .sok, .txt' },
  { icon: Braces, name: 'JSON levels', files: 'One file, or a folder' },
  { icon: MapIcon, name: 'LDtk and Tiled', files: 'With their tilesets' },
]

const EXAMPLES = [
  { name: 'First push', rows: ['#######', '#     #', '#@ $ .#', '#     #', '#######'] },
  { name: 'Two by two', rows: ['#######', '#.    #', '# $$# #', '#.  @ #', '#######'] },
  { name: 'The long way', rows: ['########', '#   #..#', '# $$  .#', '# $    #', '#@  #  #', '########'] },
]
const EXAMPLE_TEXT = EXAMPLES.map(({ name, rows }) => `; ${name}\n${rows.join('\n')}\n`).join('\n')

export function Welcome({ onFiles }: { onFiles: (files: Picked) => void }) {
  return (
    <div className={styles.welcome}>
      <Chooser onFiles={onFiles}>
        <div className={styles.fan} aria-hidden>
          {EXAMPLES.map(({ name, rows }) => (
            <div key={name} className={styles.picture}>
              <LevelPicture level={{ name, ...boardOf(rows) }} legend={TEMPLATES.sokoban.legend} />
            </div>
          ))}
        </div>
        <strong>Drop the files that your game already has</strong>
        <span className="muted">You will see each level, with its score, before anything is stored.</span>
      </Chooser>
      <ul aria-label="Formats">
        {FORMATS.map(({ icon: Icon, name, files }) => (
          <li key={name}>
            <Icon />
            <b>{name}</b>
            <span className="muted small">{files}</span>
          </li>
        ))}
      </ul>
    </div>
  )
}

export function PasteField({ reading, offersExample }: { reading: LevelReading; offersExample: boolean }) {
  const { pasted, setPasted, preview } = reading
  return (
    <div className={styles.paste} data-tall={!preview || undefined}>
      <TextArea
        label="Or paste your levels"
        mono
        rows={6}
        wrap="off"
        spellCheck={false}
        placeholder={EXAMPLE_TEXT}
        hint={!preview && 'Grids with blank lines between, or JSON.'}
        value={pasted}
        onChange={setPasted}
      />
      {offersExample && pasted === '' && (
        <Button onClick={() => setPasted(EXAMPLE_TEXT)}>Try this example</Button>
      )}
    </div>
  )
}
