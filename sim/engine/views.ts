import {
  ARRAYS,
  type Layouts,
  LIST_HEADER,
  readScalar,
  type Shape,
  type Struct,
  sizeOf,
  writeScalar,
} from "./layout.js";

const FIELDS = Symbol("fields");

interface View extends Struct {
  readonly [FIELDS]: (name: string, index: number) => number;
}

/** Live views of a kernel's structs: fields are properties, and rows of numbers are typed arrays. */
export class Views {
  private readonly prototypes = new Map<string, object>();
  /** One view for each struct, so that views can be compared. */
  private readonly made = new Map<string, unknown>();

  /** `memory` is called only to read or write, so addresses can be had without starting the kernel. */
  constructor(
    private readonly layouts: Layouts,
    private readonly memory: () => DataView,
  ) {}

  at(struct: string, address: number): Struct {
    return this.once(`${struct} ${address}`, () =>
      Object.create(this.prototypeOf(struct), { address: { value: address } }),
    );
  }

  private once<Made>(key: string, make: () => Made): Made {
    if (!this.made.has(key)) this.made.set(key, make());
    return this.made.get(key) as Made;
  }

  private prototypeOf(struct: string): object {
    const known = this.prototypes.get(struct);
    if (known) return known;
    const { layouts } = this;
    const { fields } = layouts[struct];
    const prototype = {
      valueOf(this: Struct): number {
        return this.address;
      },
      [FIELDS](this: Struct, name: string, index: number): number {
        const [offset, shape] = fields[name];
        const item = typeof shape === "object" && "row" in shape ? sizeOf(layouts, shape.row) : 0;
        return this.address + offset + index * item;
      },
    };
    const views = this;
    for (const [name, [offset, shape]] of Object.entries(fields)) {
      Object.defineProperty(prototype, name, {
        get(this: Struct): unknown {
          return views.read(this.address + offset, shape);
        },
        set(this: Struct, value: unknown): void {
          const [type, number] = typeof shape === "string" ? [shape, value] : (["u32", Number(value)] as const);
          if (!writeScalar(views.memory(), this.address + offset, type, number))
            throw new RangeError(`${struct}.${name} cannot hold ${value}`);
        },
      });
    }
    this.prototypes.set(struct, prototype);
    return prototype;
  }

  private read(at: number, shape: Shape): unknown {
    if (typeof shape === "string") return readScalar(this.memory(), at, shape);
    if ("struct" in shape) return this.at(shape.struct, at);
    if ("row" in shape && typeof shape.row === "object" && "struct" in shape.row) {
      const key = `${shape.length} ${shape.row.struct} ${at}`;
      return this.once(key, () => this.items(at, shape.row, shape.length));
    }
    if ("row" in shape) return this.items(at, shape.row, shape.length);
    const address = this.memory().getUint32(at, true);
    if (address === 0) return null;
    if ("pointer" in shape) return this.at(shape.pointer, address);
    return this.items(address + LIST_HEADER, shape.list, this.memory().getInt32(address, true));
  }

  private items(at: number, item: Shape, length: number): unknown {
    if (typeof item === "string" && item !== "i64" && item !== "bool")
      return new ARRAYS[item](this.memory().buffer as ArrayBuffer, at, length);
    const size = sizeOf(this.layouts, item);
    return Array.from({ length }, (_, i) => this.read(at + i * size, item));
  }
}

/** The address of a field, or of an item in it, for a breakdown to count. It must hold an i32. */
export function column<Own extends Struct>(
  view: Own,
  field: Exclude<keyof Own, "address"> & string,
  index = 0,
): number {
  return (view as Struct as View)[FIELDS](field, index);
}
