import { Gamepad2, Maximize2, Pencil } from 'lucide-react'
import { useState } from 'react'
import type { ItemViewProps } from '#ui/catalogue/view'
import { Button, LinkButton } from '#ui/kit/Button'
import { useQueryParam } from '#ui/routing/router'
import TypeInDialog from './adding/TypeInDialog'
import { puzzleOf } from './contract'
import { sudokuPaths } from './paths'
import { SvgMenu } from './publish/SvgMenu'

export default function Actions({ item, rating }: ItemViewProps) {
  const [editing, setEditing] = useState(false)
  const [step] = useQueryParam('step')
  const [branch] = useQueryParam('branch')
  const puzzle = puzzleOf(item)
  const hasOneSolution = rating?.verdict === 'solved' || rating?.verdict === 'undecided'
  return (
    <>
      <Button icon={Pencil} onClick={() => setEditing(true)}>
        Edit
      </Button>
      {puzzle && hasOneSolution && (
        <>
          <LinkButton icon={Maximize2} href={sudokuPaths.steps(puzzle, Number(step), Number(branch))}>
            Large view
          </LinkButton>
          <LinkButton icon={Gamepad2} href={sudokuPaths.play(puzzle)}>
            Play it
          </LinkButton>
          <SvgMenu name={item.name || item.id} givens={puzzle.givens} />
        </>
      )}
      {editing && <TypeInDialog item={item} onClose={() => setEditing(false)} />}
    </>
  )
}
