/** Nothing is ever asked. */
export function answer(_camp: i32, _decision: i32, _options: i32, _subject: i32, _detail: i32): i32 {
  return unreachable();
}
