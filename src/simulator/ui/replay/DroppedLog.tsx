import { useEffect } from 'react'
import type { SourceProps } from '#ui/catalogue/view'
import { navigate } from '#ui/routing/router'
import { openLog } from './useLog'

/** A log changes nothing in the project, so it needs no dialog: the Replay screen shows its reading. */
export default function DroppedLog({ files, onClose }: SourceProps) {
  useEffect(() => {
    openLog(files?.[0])
    onClose()
    navigate('/simulator/replay')
  }, [files, onClose])
  return null
}
