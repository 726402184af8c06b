export const MAP_LIMITS = {
  fileMb: 64,
  /** Along one side of a layer. */
  side: 16_384,
  layerCells: 1024 * 1024,
  /** In all the layers of one map, and of all the maps that are read together. */
  mapCells: 16 * 1024 * 1024,
  setCells: 64 * 1024 * 1024,
  /** Different ones, in one map. */
  tiles: 20_000,
  objects: 50_000,
  groupDepth: 20,
  imageMb: 8,
  imagesMb: 32,
  imageSide: 8192,
}
