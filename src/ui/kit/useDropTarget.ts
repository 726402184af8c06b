import { useState, type DragEvent } from 'react'

/** For an element that takes a drop itself, which then does not reach the studio's own import. */
export function useDropTarget(take: (transfer: DataTransfer) => void) {
  const [over, setOver] = useState(false)
  function claim(event: DragEvent, isOver: boolean): void {
    event.preventDefault()
    event.stopPropagation()
    setOver(isOver)
  }
  const handlers = {
    onDragOver: (event: DragEvent) => claim(event, true),
    onDragLeave: () => setOver(false),
    onDrop(event: DragEvent) {
      claim(event, false)
      take(event.dataTransfer)
    },
  }
  return { over, handlers }
}
