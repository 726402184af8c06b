import { BookOpen, CalendarDays } from 'lucide-react'
import { Button, LinkButton } from '#ui/kit/Button'
import { sudokuPaths } from '../paths'
import { openBook } from './open'

export function PublishButtons() {
  return (
    <>
      <Button icon={BookOpen} onClick={() => openBook()}>
        Make a book
      </Button>
      <LinkButton icon={CalendarDays} href={sudokuPaths.calendar()}>
        Daily calendar
      </LinkButton>
    </>
  )
}
