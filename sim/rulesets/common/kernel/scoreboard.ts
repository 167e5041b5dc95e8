import { Row, Structs } from "../../../engine/kernel/memory";
import { NONE } from "../../../engine/kernel/terms";
import { Curves } from "./curves";

const MOST_SKILLS = 256;

/** What became of one camp. A key is none where there is none. */
@unmanaged
export class Line {
  side: i32;
  servantClass: i32;
  fighter: i32;
  policy: i32;
  matchup: i32;
  won: i32;
  survived: i32;
  seals: i32;
  sealUses: i32;
  damage: i32;
  /** In a war: the day that it fell, or 0, and why. */
  fellOn: i32;
  cause: i32;
  @embed(6) fields: Row<i32>;
  /** For each skill slot, its skill and how often it fired. */
  @embed(MOST_SKILLS) skills: Row<i32>;
  @embed(MOST_SKILLS) firings: Row<i32>;
}

/** The record of a game in which camps fight with hit points. */
@unmanaged
export class Scoreboard {
  lines: Structs<Line>;
  camps: i32;
  classes: i32;
  skillSlots: i32;
  /** Skills can give seals back, so a camp that has spent more than this is counted here. */
  mostSeals: i32;
  /** In a war: the number of camps that fell, and then the number for each cause. */
  fallen: Row<i32>;
  causes: i32;
  curves: Curves | null;

  /** Works out the rest, once the game has written each line. */
  complete(): void {
    for (let camp = 0; camp < this.camps; camp++) this.lines[camp].seals = min(this.lines[camp].seals, this.mostSeals);
    if (this.camps === 2) {
      this.matchUp(this.lines[0], this.lines[1]);
      this.matchUp(this.lines[1], this.lines[0]);
    }
    const curves = this.curves;
    if (!curves) return;
    curves.clear();
    for (let i = 0; i <= this.causes; i++) this.fallen[i] = 0;
    for (let camp = 0; camp < this.camps; camp++) {
      const line = this.lines[camp];
      if (line.servantClass !== NONE) curves.add(line.servantClass, line.fellOn);
      if (line.fellOn === 0) continue;
      this.fallen[0]++;
      this.fallen[1 + line.cause]++;
    }
  }

  private matchUp(own: Line, other: Line): void {
    const areServants = (own.servantClass | other.servantClass) >= 0;
    own.matchup = areServants ? own.servantClass * this.classes + other.servantClass : NONE;
  }
}
