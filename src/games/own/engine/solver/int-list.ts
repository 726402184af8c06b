/** Whole numbers by index, outside the collector's sight. It grows as it is written, and reads 0 where it was not. */
export class IntList {
  length = 0
  private values = new Int32Array(64)

  get(index: number): number {
    return index < this.length ? this.values[index]! : 0
  }

  set(index: number, value: number): void {
    if (index >= this.values.length) {
      const values = new Int32Array(2 * index)
      values.set(this.values)
      this.values = values
    }
    if (index >= this.length) this.length = index + 1
    this.values[index] = value
  }

  push(value: number): void {
    this.set(this.length, value)
  }
}
