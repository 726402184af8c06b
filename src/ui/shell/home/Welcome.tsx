import clsx from 'clsx'
import { FolderInput, Play } from 'lucide-react'
import { useFeaturedSource } from '../../catalogue/offers'
import { Picker } from '../../features/import/Chooser'
import { takeDrop } from '../../features/import/dropped'
import { Button, LinkButton } from '../../kit/Button'
import { Row } from '../../kit/Layout'
import { useDropTarget } from '../../kit/useDropTarget'
import { openDialog } from '../../routing/openDialog'
import { openImport } from '../../routing/openImport'
import { paths } from '../../routing/paths'
import { startTour } from '../tour/state'
import { RisingLevels } from './RisingLevels'
import styles from './Welcome.module.css'

/** The two ways in for a newcomer: their own levels, or the tour. */
export function Welcome({ isEmpty }: { isEmpty: boolean }) {
  const { over, handlers } = useDropTarget((transfer) => takeDrop(transfer, openImport))
  const featured = useFeaturedSource()
  return (
    <div className={clsx(styles.welcome, isEmpty && styles.alone)}>
      <section className={clsx(styles.drop, over && styles.over)} aria-labelledby="drop-title" {...handlers}>
        <span className={styles.emblem}>
          <FolderInput />
        </span>
        <h2 id="drop-title">Drop your own levels here</h2>
        <p>Text grids, Sokoban, LDtk, Tiled, JSON or a spreadsheet. Nothing is uploaded.</p>
        <Row wrap justify="center">
          <Picker label="Select files" onFiles={openImport} />
          <Picker label="Select a folder" onFiles={openImport} folder />
          {isEmpty && <LinkButton href={paths.addGame}>Add a game</LinkButton>}
        </Row>
        {featured && (
          <p className="small">
            Have them as text to paste?{' '}
            <button type="button" className={styles.link} onClick={() => openDialog(featured.Dialog)}>
              {featured.label}
            </button>
          </p>
        )}
      </section>
      <section className={styles.tour} aria-labelledby="tour-title">
        <RisingLevels />
        <h2 id="tour-title">Or take a short tour of the sample</h2>
        <p>Two minutes, from the solution of one level to what players did.</p>
        <Row wrap justify="center">
          <Button variant="primary" icon={Play} onClick={startTour}>
            Take the tour
          </Button>
        </Row>
      </section>
    </div>
  )
}
