import { Keyboard, Redo2, Undo2 } from 'lucide-react'
import { type Project } from '../../../project/project'
import { VIEWS } from '../../games/registry'
import { screenCommands } from '../../kit/screenCommands'
import { RAIL, SCREENS } from '../../screens/registry'
import type { Command } from '../../screens/screen'
import { redo, undo } from '../../store/project'
import { openDialog } from '../openDialog'
import ShortcutsDialog from '../ShortcutsDialog'
import { setTheme, THEMES } from '../theme'

/** The open screen's actions, the rail, then every place and action that screens and games offer. */
export function commandsOf(project: Project): Command[] {
  return [
    ...screenCommands(),
    ...RAIL,
    ...SCREENS.flatMap(({ commands }) => commands?.(project) ?? []),
    ...VIEWS.flatMap(({ id, sources = [] }) =>
      sources.map(({ label, icon, Dialog }) => ({
        label,
        icon,
        keywords: `add new ${id}`,
        run: () => openDialog(Dialog),
      })),
    ),
    { label: 'Undo', icon: Undo2, run: undo },
    { label: 'Redo', icon: Redo2, run: redo },
    ...THEMES.map((theme) => ({
      label: `Theme: ${theme.label}`,
      icon: theme.icon,
      keywords: 'mode colour',
      run: () => setTheme(theme),
    })),
    {
      label: 'Keyboard shortcuts',
      icon: Keyboard,
      keywords: 'help keys',
      run: () => openDialog(ShortcutsDialog),
    },
  ]
}
