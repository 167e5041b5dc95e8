import { ARRAYS, type Layouts, LIST_HEADER, type Shape, sizeOf, writeScalar } from "./layout.js";

/** Lays plain data out as a kernel's structs. The fast build checks nothing, so all that does not fit is stopped here. */
class Packer {
  private memory = new DataView(new ArrayBuffer(1 << 12));
  private end = 0;
  private readonly packed = new Map<unknown, Map<string, number>>();

  constructor(
    private readonly layouts: Layouts,
    private readonly base: number,
  ) {}

  get bytes(): Uint8Array {
    return new Uint8Array(this.memory.buffer, 0, this.end);
  }

  private take(size: number): number {
    const start = this.end;
    this.end += Math.ceil(size / 16) * 16;
    if (this.end > this.memory.byteLength) {
      const larger = new Uint8Array(2 * this.end);
      larger.set(new Uint8Array(this.memory.buffer));
      this.memory = new DataView(larger.buffer);
    }
    return start;
  }

  /** The address of a struct or a list. One that was packed before is not packed again. */
  place(shape: { pointer: string } | { list: Shape }, value: unknown, name: string): number {
    const kind = "pointer" in shape ? shape.pointer : JSON.stringify(shape);
    const places = this.packed.get(value) ?? new Map<string, number>();
    const known = places.get(kind);
    if (known !== undefined) return known;
    const length = "list" in shape ? (value as ArrayLike<unknown>).length : 0;
    const [header, body]: [number, Shape] =
      "list" in shape ? [LIST_HEADER, { row: shape.list, length }] : [0, { struct: shape.pointer }];
    const at = this.take(header + sizeOf(this.layouts, body));
    this.packed.set(value, places.set(kind, this.base + at));
    if (header > 0) this.memory.setInt32(at, length, true);
    this.write(at + header, body, value, name);
    return this.base + at;
  }

  private write(at: number, shape: Shape, value: unknown, name: string): void {
    if (typeof shape === "string") {
      if (value !== undefined && !writeScalar(this.memory, at, shape, value))
        throw new RangeError(`${name} cannot hold ${value}`);
    } else if ("struct" in shape) {
      for (const [field, [offset, own]] of Object.entries(this.layouts[shape.struct].fields))
        this.write(
          at + offset,
          own,
          (value as Record<string, unknown> | undefined)?.[field],
          `${shape.struct}.${field}`,
        );
    } else if ("row" in shape) {
      const items = (value ?? NOTHING) as ArrayLike<unknown>;
      if (items.length > shape.length) throw new RangeError(`${name} holds ${shape.length}, not ${items.length}`);
      const size = sizeOf(this.layouts, shape.row);
      if (typeof shape.row === "string" && shape.row !== "i64" && items instanceof ARRAYS[shape.row])
        new Uint8Array(this.memory.buffer).set(new Uint8Array(items.buffer, items.byteOffset, items.byteLength), at);
      else for (let i = 0; i < items.length; i++) this.write(at + i * size, shape.row, items[i], name);
    } else if ("list" in shape || value) {
      const address = this.place(shape, value ?? NOTHING, name);
      this.memory.setUint32(at, address, true);
    }
  }
}

const NOTHING: readonly unknown[] = [];

/** The bytes of a struct and all that it points to, for loading at `base`. Their count is a multiple of 16. */
export function pack(layouts: Layouts, struct: string, data: object, base: number): Uint8Array {
  const packer = new Packer(layouts, base);
  packer.place({ pointer: struct }, data, struct);
  return packer.bytes;
}
