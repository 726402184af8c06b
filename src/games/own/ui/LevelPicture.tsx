import { useMemo } from 'react'
import type { Legend } from '../engine/detail'
import { sceneOf } from '../engine/drawing/scene'
import type { Level } from '../engine/level'
import { Board } from './board/Board'
import styles from './board/Board.module.css'
import { MapPicture } from './MapPicture'

interface LevelPictureProps {
  level: Level
  legend: Legend
  /** A board to draw in place of the level's own. */
  rows?: readonly string[]
  /** A map's tileset images are those stored for this game, or else the ones given. */
  gameId?: string
  images?: Record<string, string>
}

/** A still picture that fills its box. It is decoration, so the caller names it. */
export function LevelPicture({ level, legend, rows, gameId, images }: LevelPictureProps) {
  if (level.map && !rows) return <MapPicture level={level} gameId={gameId} images={images} />
  return <StillBoard rows={rows ?? level.rows} legend={legend} />
}

function StillBoard({ rows, legend }: { rows: readonly string[]; legend: Legend }) {
  const scene = useMemo(() => sceneOf(rows, legend), [rows, legend])
  return scene.width > 0 ? <Board scene={scene} /> : <p className={styles.none}>No board</p>
}
