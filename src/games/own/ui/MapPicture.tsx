import { useEffect, useRef } from 'react'
import { count } from '#core/text'
import { useProject } from '#ui/store/project'
import type { Level } from '../engine/level'
import { mapImages } from '../project/images'
import { drawMap } from './map/draw'
import { loadImages, type Addresses } from './map/images'
import styles from './MapPicture.module.css'

interface Props {
  level: Level
  /** The game whose stored images are used. */
  gameId?: string
  /** Images that are not stored yet. They go before the game's. */
  images?: Addresses
}

const NO_IMAGES: Addresses = {}

/** An LDtk level or a Tiled map, as large as fits in its parent. */
export function MapPicture({ level, gameId, images = NO_IMAGES }: Props) {
  const { name, width, height, map } = level
  const stored = useProject((project) => (gameId && mapImages.get(project, gameId)?.images) || NO_IMAGES)
  const canvas = useRef<HTMLCanvasElement>(null)

  useEffect(() => {
    const element = canvas.current
    if (!map || !element) return undefined
    const loading = loadImages(map, [images, stored])
    let isCurrent = true
    const observer = new ResizeObserver(([entry]) => {
      const room = entry!.contentRect
      void loading.then((loaded) => {
        if (isCurrent && room.width > 0 && room.height > 0)
          drawMap(element, { width, height }, map, loaded, [room.width, room.height])
      })
    })
    observer.observe(element.parentElement!)
    return () => {
      isCurrent = false
      observer.disconnect()
    }
  }, [map, width, height, images, stored])

  const label = `Map of ${name}: ${width} by ${height} cells, ${count(map?.objects.length ?? 0, 'object')}`
  return (
    <div className={styles.box} role="img" aria-label={label}>
      <canvas ref={canvas} className={styles.canvas} width={0} height={0} />
    </div>
  )
}
