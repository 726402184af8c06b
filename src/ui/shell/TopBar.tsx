import { CircleHelp, Keyboard, Menu as MenuIcon, Redo2, Search, Undo2 } from 'lucide-react'
import { lazy } from 'react'
import { Link } from 'wouter'
import type { Screen } from '../catalogue/screen'
import { ProjectMenu } from '../features/projects/ProjectMenu'
import { SaveState } from '../features/projects/SaveState'
import { Boundary } from '../kit/Boundary'
import { Button, IconButton } from '../kit/Button'
import { Keys } from '../kit/Keys'
import { Row, Spacer } from '../kit/Layout'
import { openHelp } from '../routing/help'
import { openDialog } from '../routing/openDialog'
import { paths } from '../routing/paths'
import { redo, undo, useHistory } from '../store/undo'
import { Health } from './Health'
import { Logo } from './Logo'
import styles from './Shell.module.css'
import { ThemeMenu } from './ThemeMenu'
import { openSearch, openShortcuts } from './useStudioShortcuts'

const Drawer = lazy(() => import('./Drawer'))

export function TopBar({ screen }: { screen: Screen | undefined }) {
  return (
    <>
      <IconButton
        icon={MenuIcon}
        label="Screens"
        className={styles.narrow}
        onClick={() => openDialog(Drawer, { screen })}
      />
      <Link href={paths.home} className={styles.brand}>
        <Logo />
        Difficulty Studio
      </Link>
      <Row className={styles.project}>
        <ProjectMenu />
        <SaveState />
      </Row>
      <Spacer />
      <Boundary what="The count of problems" resetKey={screen} quiet>
        <Health />
      </Boundary>
      <UndoRedo />
      <Button
        icon={Search}
        className={styles.search}
        aria-label="Search"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={openSearch}
      >
        <span className={styles.wide}>Search</span>
        <span className={styles.wide} aria-hidden>
          <Keys keys="mod+k" />
        </span>
      </Button>
      <Row gap={0} className={styles.wide}>
        <IconButton icon={CircleHelp} label="Help for this screen" onClick={() => openHelp(screen?.help)} />
        <IconButton icon={Keyboard} label="Keyboard shortcuts" keys="?" onClick={openShortcuts} />
        <ThemeMenu />
      </Row>
    </>
  )
}

function UndoRedo() {
  const { undoLabel, redoLabel } = useHistory()
  return (
    <Row gap={0} className={styles.fixed} data-repeats>
      <IconButton
        icon={Undo2}
        label={undoLabel ? `Undo: ${undoLabel}` : 'Undo'}
        keys="mod+z"
        aria-disabled={!undoLabel}
        onClick={undo}
      />
      <IconButton
        icon={Redo2}
        label={redoLabel ? `Redo: ${redoLabel}` : 'Redo'}
        keys="mod+shift+z"
        aria-disabled={!redoLabel}
        className={styles.wide}
        onClick={redo}
      />
    </Row>
  )
}
