import * as host from "./host";
import { Structs } from "./memory";
import { Address } from "./terms";

/** Tables that depend on a key alone, such as the odds of one pool of dice against another. The host makes each once. */

const enum Size {
  SlotBits = 15,
  Slots = 1 << SlotBits,
  Half = 0x700000,
}

@unmanaged
class Entry {
  key: i32;
  table: usize;
}

@unmanaged
class Cache {
  count: i32;
  /** Tables fill one half and then the other, so one that has just been looked up outlives a clearing. */
  half: i32;
  used: i32;
  @embed(Size.Slots) entries: Structs<Entry>;
}

const cache = changetype<Cache>(Address.Cache);

function slotOf(key: i32): i32 {
  return (key * 0x2c1b3c6d) >>> (32 - Size.SlotBits);
}

function find(key: i32): usize {
  let slot = slotOf(key);
  for (; cache.entries[slot].table !== 0; slot = (slot + 1) & (Size.Slots - 1))
    if (cache.entries[slot].key === key) return cache.entries[slot].table;
  const at: usize = Address.End - (cache.half + 1) * Size.Half + cache.used;
  const bytes = 2 * cache.count < Size.Slots ? host.table(key, at, Size.Half - cache.used) : 0;
  if (bytes === 0) {
    if (cache.count === 0) unreachable();
    memory.fill(cache.entries.address, 0, Size.Slots * offsetof<Entry>());
    cache.count = 0;
    cache.used = 0;
    cache.half ^= 1;
    return find(key);
  }
  cache.count++;
  cache.used += bytes;
  cache.entries[slot].key = key;
  cache.entries[slot].table = at;
  return at;
}

/** Keep what it gives for the step in hand, and never in the state. @inline */
export function tableFor<Table>(key: i32): Table {
  const entry = cache.entries[slotOf(key)];
  return changetype<Table>(entry.key === key && entry.table !== 0 ? entry.table : find(key));
}
