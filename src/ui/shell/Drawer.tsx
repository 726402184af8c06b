import { CircleHelp } from 'lucide-react'
import type { Screen } from '../catalogue/screen'
import { IconButton } from '../kit/Button'
import { Modal, ModalTitle } from '../kit/Dialog'
import { Row } from '../kit/Layout'
import { openHelp } from '../routing/help'
import { Logo } from './Logo'
import { Rail } from './Rail'
import styles from './Shell.module.css'
import { ThemeMenu } from './ThemeMenu'

/** The rail, where the window is too narrow to keep it in view. */
export default function Drawer({ screen, onClose }: { screen: Screen | undefined; onClose: () => void }) {
  function showHelp(): void {
    onClose()
    openHelp(screen?.help)
  }
  return (
    <Modal onClose={onClose} className={styles.drawer}>
      <Row justify="space-between" className={styles.drawerHead}>
        <ModalTitle className={styles.drawerTitle}>
          <Logo />
          Difficulty Studio
        </ModalTitle>
        <Row gap={0}>
          <IconButton icon={CircleHelp} label="Help for this screen" onClick={showHelp} />
          <ThemeMenu />
        </Row>
      </Row>
      <Rail screen={screen} onNavigate={onClose} />
    </Modal>
  )
}
