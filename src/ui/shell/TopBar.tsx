import { Keyboard, Menu as MenuIcon, Redo2, Search, Undo2 } from 'lucide-react'
import { useState } from 'react'
import { Link } from 'wouter'
import type { Screen } from '../catalogue/screen'
import { tierColor } from '../components/TierBadge'
import { ProjectMenu } from '../features/projects/ProjectMenu'
import { SaveState } from '../features/projects/SaveState'
import { Boundary } from '../kit/Boundary'
import { Button, IconButton } from '../kit/Button'
import { Modal, ModalTitle } from '../kit/Dialog'
import { Keys } from '../kit/Keys'
import { Row, Spacer } from '../kit/Layout'
import { Menu, MenuItem } from '../kit/Menu'
import { paths } from '../routing/paths'
import { redo, undo, useHistory } from '../store/undo'
import { Health } from './Health'
import { Rail } from './Rail'
import styles from './Shell.module.css'
import { setTheme, THEMES, useTheme } from './theme'
import { openSearch, openShortcuts } from './useStudioShortcuts'

export function TopBar({ screen }: { screen: Screen | undefined }) {
  return (
    <>
      <Drawer screen={screen} />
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
        <IconButton icon={Keyboard} label="Keyboard shortcuts" keys="?" onClick={openShortcuts} />
        <ThemeMenu />
      </Row>
    </>
  )
}

/** The rail, where the window is too narrow to keep it in view. */
function Drawer({ screen }: { screen: Screen | undefined }) {
  const [open, setOpen] = useState(false)
  const close = () => setOpen(false)
  return (
    <>
      <IconButton icon={MenuIcon} label="Screens" className={styles.narrow} onClick={() => setOpen(true)} />
      {open && (
        <Modal onClose={close} className={styles.drawer}>
          <Row justify="space-between" className={styles.drawerHead}>
            <ModalTitle className={styles.drawerTitle}>
              <Logo />
              Difficulty Studio
            </ModalTitle>
            <ThemeMenu />
          </Row>
          <Rail screen={screen} onNavigate={close} />
        </Modal>
      )}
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

function ThemeMenu() {
  const current = useTheme()
  return (
    <Menu trigger={<IconButton icon={current.icon} label={`Theme: ${current.label}`} />}>
      {THEMES.map((theme) => (
        <MenuItem key={theme.id} icon={theme.icon} onSelect={() => setTheme(theme)}>
          {theme.label}
        </MenuItem>
      ))}
    </Menu>
  )
}

const LOGO_STEPS = [0, 1, 2, 3]

/** A ramp of four tiers. */
function Logo() {
  return (
    <svg viewBox="0 0 19 17" width={19} height={17} aria-hidden>
      {LOGO_STEPS.map((step) => (
        <rect
          key={step}
          x={step * 5}
          y={12 - step * 4}
          width={4}
          height={5 + step * 4}
          rx={1.2}
          fill={tierColor(step, LOGO_STEPS.length)}
        />
      ))}
    </svg>
  )
}
