import { Address } from "./kernel/terms.js";

/** Hands out columns in a kernel's record, for what is counted and is not in its state. The game fills and clears them. */
export class RecordSpace {
  private end: number = Address.Record;

  /** The address of the first of so many bytes. */
  take(bytes: number): number {
    const start = this.end;
    this.end += Math.ceil(bytes / 16) * 16;
    if (this.end > Address.Scenario) throw new RangeError("the scenario has too much to count");
    return start;
  }
}
