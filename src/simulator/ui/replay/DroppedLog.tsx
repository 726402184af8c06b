import { useEffect } from 'react'
import type { SourceProps } from '#ui/catalogue/view'
import { toast } from '#ui/kit/toast'
import { navigate, usePath } from '#ui/routing/router'
import { openLog } from './useLog'

/** A log changes nothing in the project, so it needs no dialog: Replay, or Fit if it is open, shows its reading. */
export default function DroppedLog({ files, onClose }: SourceProps) {
  const isFitting = usePath() === '/simulator/fit'
  useEffect(() => {
    openLog(files?.[0])
    if (files && files.length > 1)
      toast(`The simulator reads one log at a time, so only ${files[0]!.name} is open.`)
    onClose()
    if (!isFitting) navigate('/simulator/replay')
  }, [files, onClose, isFitting])
  return null
}
