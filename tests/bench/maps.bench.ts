import { zlibSync } from 'fflate'
import { readMaps } from '#games/own/engine/sources/maps/read'
import { base64, csvLayer, filesOf, gidBytes, objectLayer, tmx } from '../games/own/maps/files'
import { reportTime } from './calibration'
import { cpuMs, report } from './report'

const terrain = (cells) => Array.from({ length: cells }, (_, at) => 1 + (((at >> 2) * 7919) % 40))
const zlibLayer = (bytes) =>
  `<layer name="Ground"><data encoding="base64" compression="zlib">${base64(zlibSync(bytes))}</data></layer>`

function readingTime(sources, levels) {
  const files = filesOf(sources)
  return cpuMs(() => {
    const result = readMaps(files)
    if ((result.ok ? result.value.levels.length : 0) !== levels) throw new Error('The maps were misread')
  })
}

export function run() {
  const objects = objectLayer('<object type="coin" x="8" y="8" width="8" height="8"/>'.repeat(30))
  const usual = tmx(csvLayer('Ground', terrain(60 * 40)).repeat(3) + objects, { width: 60, height: 40 })
  const many = Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`${at}.tmx`, usual]))
  const largest = tmx(zlibLayer(gidBytes(terrain(2 ** 20))), { width: 1024, height: 1024 })
  const bomb = tmx(zlibLayer(new Uint8Array(2 ** 28)))
  report('Read 300 Tiled maps of three layers, 60 by 40', readingTime(many, 300), 'CPU ms')
  report('Read a map of a million cells', readingTime({ 'a.tmx': largest }, 1), 'CPU ms')
  reportTime('Refuse a layer that expands to 256 MB', readingTime({ 'a.tmx': bomb }, 0), 'CPU ms', {
    atMost: 500,
  })
}
