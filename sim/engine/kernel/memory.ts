/** Arrays for structs, none of which allocates. The traced build checks every index. */

/** In the traced build, a pointer to a short embedded array carries its length in the bits above its address. */
const enum Tag {
  Shift = 23,
  MostLength = 255,
}

/** Called by the getter that `@embed` stands for. */
export function embedded(address: usize, length: i32): usize {
  if (!TRACED || length > Tag.MostLength || address >> Tag.Shift !== 0) return address;
  return address | ((length | (Tag.MostLength + 1)) << Tag.Shift);
}

function startOf(pointer: usize): usize {
  return TRACED && i32(pointer) < 0 ? pointer & ((1 << Tag.Shift) - 1) : pointer;
}

function itemOf(pointer: usize, index: i32, size: usize): usize {
  if (TRACED) assert(index >= 0 && (i32(pointer) >= 0 || index < i32((pointer >> Tag.Shift) & Tag.MostLength)));
  return startOf(pointer) + usize(index) * size;
}

/** Numbers, or pointers to structs. */
@unmanaged
export class Row<T> {
  [key: number]: T;

  get address(): usize {
    return startOf(changetype<usize>(this));
  }

  @inline
  @operator("[]")
  protected get(index: i32): T {
    return load<T>(itemOf(changetype<usize>(this), index, sizeof<T>()));
  }

  @inline
  @operator("[]=")
  protected set(index: i32, value: T): void {
    store<T>(itemOf(changetype<usize>(this), index, sizeof<T>()), value);
  }
}

/** Structs that lie side by side. */
@unmanaged
export class Structs<T> {
  readonly [key: number]: T;

  get address(): usize {
    return startOf(changetype<usize>(this));
  }

  @inline
  @operator("[]")
  protected get(index: i32): T {
    return changetype<T>(itemOf(changetype<usize>(this), index, offsetof<T>()));
  }
}

/** Numbers or pointers of the scenario's, as many as the host gave. */
@unmanaged
export class List<T> {
  [key: number]: T;
  readonly length: i32;

  @inline
  @operator("[]")
  protected get(index: i32): T {
    assert(u32(index) < u32(this.length));
    return load<T>(changetype<usize>(this) + usize(index) * sizeof<T>(), 8);
  }

  @inline
  @operator("[]=")
  protected set(index: i32, value: T): void {
    assert(u32(index) < u32(this.length));
    store<T>(changetype<usize>(this) + usize(index) * sizeof<T>(), value, 8);
  }
}

export function addressOf<T>(struct: T): usize {
  return changetype<usize>(struct);
}

/** The struct that lies after this one. */
export function after<T>(struct: T): T {
  return changetype<T>(changetype<usize>(struct) + offsetof<T>());
}

/** For 16 bytes or more. `memory.copy` and `memory.fill` call out of the module, which costs more than a short loop. */
export function copy(to: usize, from: usize, bytes: usize): void {
  assert(bytes >= 16);
  const last = bytes - 16;
  let at: usize = 0;
  for (; at + 48 < last; at += 64) {
    v128.store(to + at, v128.load(from + at));
    v128.store(to + at, v128.load(from + at, 16), 16);
    v128.store(to + at, v128.load(from + at, 32), 32);
    v128.store(to + at, v128.load(from + at, 48), 48);
  }
  for (; at < last; at += 16) v128.store(to + at, v128.load(from + at));
  v128.store(to + last, v128.load(from + last));
}

export function clear(start: usize, bytes: usize): void {
  assert(bytes >= 16);
  const last = start + bytes - 16;
  for (let at = start; at < last; at += 16) v128.store(at, i32x4.splat(0));
  v128.store(last, i32x4.splat(0));
}

/** Copies the fields of a `T`, which may be the first part of a larger struct. */
export function assign<T>(to: T, from: T): void {
  copy(changetype<usize>(to), changetype<usize>(from), offsetof<T>());
}
