import { useMemo, useState } from 'react'
import { openCopy } from '#ui/features/projects/workspace'
import { useUnsentText } from '#ui/kit/unsentText'
import { changeBookDraft, EMPTY_DRAFT, parseBookDraft } from '../../engine/book/draft'
import { DEFAULT_BOOK, type BookSettings } from '../../engine/book/settings'

/** The browser keeps the settings for the next opening. What is chosen in this one also follows a change of source. */
export function useBookSettings(source: string, title = DEFAULT_BOOK.title) {
  const [draft, setDraft] = useState(EMPTY_DRAFT)
  const [chosen, setChosen] = useState<Partial<BookSettings>>({})
  useUnsentText(`book/${openCopy().id}`, JSON.stringify(draft), (text) => setDraft(parseBookDraft(text)))
  const settings = useMemo(
    () => ({ ...DEFAULT_BOOK, title, ...chosen, ...draft.design, ...draft.titles[source] }),
    [title, chosen, draft, source],
  )
  function change(changes: Partial<BookSettings>): void {
    setChosen((now) => ({ ...now, ...changes }))
    setDraft((now) => changeBookDraft(now, source, changes))
  }
  return { settings, change }
}
