import { ArrowRight, BookOpen } from 'lucide-react'
import { useEffect, useMemo, useState } from 'react'
import { itemKey } from '#project/project'
import { usePageCatalogue } from '../../catalogue/context'
import type { Command } from '../../catalogue/screen'
import { Finder, ItemResult, Result, Results } from '../../components/Finder'
import styles from '../../components/Finder.module.css'
import { bestMatches, fold, searchTextOf } from '../../components/search'
import { Modal, ModalTitle } from '../../kit/Dialog'
import { Keys } from '../../kit/Keys'
import { paths } from '../../routing/paths'
import { navigate } from '../../routing/router'
import { useProject } from '../../store/project'
import { commandsOf } from './commands'

const MAX_RESULTS = 30

const textOf = ({ label, keywords = '' }: Command) => fold(`${label}\n${keywords}`)

export function Palette({ onClose }: { onClose: () => void }) {
  const project = useProject()
  const catalogue = usePageCatalogue()
  const commands = useMemo(() => commandsOf(project, catalogue), [project, catalogue])
  const [manual, setManual] = useState<typeof import('../../features/manual/search')>()
  // Search must not wait for the manual, and works without it.
  useEffect(() => void import('../../features/manual/search').then(setManual, () => {}), [])

  function perform(command: Command): void {
    onClose()
    if ('href' in command) navigate(command.href)
    else command.run()
  }

  function results(search: string) {
    const typed = search.trim() !== ''
    const found = typed ? bestMatches(commands, textOf, search, MAX_RESULTS) : commands
    const items = typed ? bestMatches(project.items.values(), searchTextOf, search, MAX_RESULTS) : []
    const groups = [
      <Results key="commands" heading="Screens and actions">
        {found.map((command) => {
          const id = String(commands.indexOf(command))
          return (
            <Result key={id} id={id} icon={command.icon ?? ArrowRight} onSelect={() => perform(command)}>
              <span className="truncate">{command.label}</span>
              {command.keys && (
                <span className={styles.aside}>
                  <Keys keys={command.keys} />
                </span>
              )}
            </Result>
          )
        })}
      </Results>,
      <Results key="items" heading="Items">
        {items.map((item) => (
          <ItemResult
            key={itemKey(item)}
            item={item}
            onSelect={() => perform({ label: item.name, href: paths.item(item) })}
          />
        ))}
      </Results>,
    ]
    // Enter takes the first result, so the group with a name that begins like the search goes first.
    const leads = (name: string | undefined) =>
      name !== undefined && fold(name).startsWith(fold(search.trim()))
    if (leads(items[0]?.name) && !leads(found[0]?.label)) groups.reverse()
    return [
      ...groups,
      <Results key="manual" heading="Manual">
        {(typed && manual ? manual.searchManual(search) : []).map(({ title, page, href }) => (
          <Result key={href} id={href} icon={BookOpen} onSelect={() => perform({ label: title, href })}>
            <span className="truncate">{title}</span>
            <span className={styles.aside}>{page}</span>
          </Result>
        ))}
      </Results>,
    ]
  }

  return (
    <Modal onClose={onClose}>
      <ModalTitle className="visually-hidden">Search</ModalTitle>
      <Finder label="Search items, screens and actions">{results}</Finder>
    </Modal>
  )
}
