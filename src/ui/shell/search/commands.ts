import { Download, FileText, Keyboard, Redo2, Undo2 } from 'lucide-react'
import { type Project } from '#project/project'
import type { PageCatalogue } from '../../catalogue/context'
import { offeredScreens, offeredViews } from '../../catalogue/offers'
import { railOf, type Command } from '../../catalogue/screen'
import { openExport, openReport } from '../../features/export/open'
import { screenCommands } from '../../kit/screenCommands'
import { openDialog } from '../../routing/openDialog'
import { redo, undo } from '../../store/undo'
import ShortcutsDialog from '../ShortcutsDialog'
import { setTheme, THEMES } from '../theme'

/** The open screen's actions, the rail, then every place and action that screens and games offer. */
export function commandsOf(project: Project, catalogue: PageCatalogue): Command[] {
  const screens = offeredScreens(project, catalogue.screens)
  return [
    ...screenCommands(),
    ...railOf(screens),
    ...screens.flatMap(({ commands }) => commands?.(project) ?? []),
    ...offeredViews(project, catalogue.views).flatMap(({ game, sources = [] }) =>
      sources.map(({ label, icon, keywords = '', Dialog }) => ({
        label,
        icon,
        keywords: `add new ${game.id} ${keywords}`,
        run: () => openDialog(Dialog),
      })),
    ),
    ...[...project.tracks.values()].map((track) => ({
      label: `Export: ${track.title} (${project.games.get(track.game)?.name})`,
      icon: Download,
      keywords: 'ship download csv json source',
      run: () => openExport(track),
    })),
    {
      label: 'Make a report',
      icon: FileText,
      keywords: 'ship producer html print pdf',
      run: () => openReport(),
    },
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
