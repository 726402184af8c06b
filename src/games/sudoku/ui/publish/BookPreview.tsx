import { ChevronLeft, ChevronRight } from 'lucide-react'
import { useState } from 'react'
import { Button, IconButton } from '#ui/kit/Button'
import { Row, Spacer, Stack } from '#ui/kit/Layout'
import { useLiveTask } from '#ui/store/useTask'
import type { Book } from '../../engine/book/book'
import { INK, plainMarks, type PlainMark } from '../../engine/book/marks'
import { sudokuTasks } from '../contract'
import styles from './Book.module.css'

const FONT_FAMILY = 'Sudoku Book'
const ANCHORS = { left: 'start', center: 'middle', right: 'end' } as const

/** The screen's own font has no Greek or Cyrillic, and other widths. */
async function loadBookFont(): Promise<void> {
  if ([...document.fonts].some(({ family }) => family.includes(FONT_FAMILY))) return
  const files = await sudokuTasks.run('bookFontFiles', undefined)
  for (const [weight, base64] of Object.entries(files)) {
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))
    document.fonts.add(new FontFace(FONT_FAMILY, bytes, { weight }))
  }
}

/** Two facing pages, as the bound book lies open. Page 1 is a right-hand page. */
export function BookPreview({ book }: { book: Book }) {
  useLiveTask(loadBookFont, [])
  const { pages, puzzles } = book
  const landmarks = { Title: 1, Puzzles: puzzles[0]!.page, Solutions: puzzles[0]!.solutionPage }
  // A landmark stays in view when the settings move it to another page.
  const [place, setPlace] = useState<keyof typeof landmarks | number>('Puzzles')
  const page = Math.min(pages.length, typeof place === 'number' ? place : landmarks[place])
  const left = page - (page % 2)
  const shown = [left, left + 1].filter((each) => pages[each - 1])
  return (
    <Stack gap={2}>
      <div className={styles.spread}>
        {shown.map((each) => (
          <svg
            key={each}
            role="img"
            aria-label={`Page ${each}`}
            viewBox={`0 0 ${book.width} ${book.height}`}
            className={each % 2 === 1 ? styles.right : styles.left}
            style={{ fontFamily: `'${FONT_FAMILY}', var(--font)` }}
          >
            {plainMarks(pages[each - 1]!).map((mark, at) => (
              <Drawn key={at} mark={mark} />
            ))}
          </svg>
        ))}
      </div>
      <Row wrap gap={1} role="group" aria-label="Turn the pages">
        {(['Title', 'Puzzles', 'Solutions'] as const).map((name) =>
          name === 'Title' && landmarks.Puzzles === 1 ? null : (
            <Button key={name} size="sm" variant="ghost" onClick={() => setPlace(name)}>
              {name}
            </Button>
          ),
        )}
        <Spacer />
        <IconButton
          size="sm"
          icon={ChevronLeft}
          label="Previous pages"
          data-repeats
          onClick={() => setPlace(Math.max(1, left - 2))}
        />
        <span className="muted small numeric" aria-live="polite">
          {shown.length > 1 ? 'Pages' : 'Page'} {shown.join('–')} of {pages.length}
        </span>
        <IconButton
          size="sm"
          icon={ChevronRight}
          label="Next pages"
          data-repeats
          onClick={() => setPlace(Math.min(pages.length, left + 2))}
        />
      </Row>
    </Stack>
  )
}

function Drawn({ mark }: { mark: PlainMark }) {
  if (mark.kind === 'line') {
    const { from, to, weight } = mark
    return <line x1={from[0]} y1={from[1]} x2={to[0]} y2={to[1]} strokeWidth={weight} />
  }
  const { x, y, ink = INK.black } = mark
  if (mark.kind === 'fill')
    return <rect {...{ x, y }} width={mark.width} height={mark.height} fillOpacity={ink} />
  return (
    <text
      {...{ x, y }}
      fontSize={mark.size}
      fontWeight={mark.bold ? 'bold' : 'normal'}
      textAnchor={ANCHORS[mark.align ?? 'left']}
      fillOpacity={ink}
    >
      {mark.text}
    </text>
  )
}
