import type { Image, Instance } from "./instance.js";
import { Address, type AgentKind } from "./kernel/terms.js";
import type { GameStructs, Kernel, Rolls, Tracing } from "./kernel.js";
import type { Data } from "./layout.js";
import { pack } from "./pack.js";

function requireRoom(end: number): void {
  if (end > Address.Cache) throw new RangeError("the scenario and its tables are too large for the engine");
}

/** A scenario, ready for its kernel. It is packed when it is first played. */
export class Program {
  private packed: Image | undefined;

  constructor(
    readonly kernel: Kernel,
    private readonly scenario: object,
    private readonly agents: readonly AgentKind[] = [],
  ) {}

  get image(): Image {
    this.packed ??= {
      bytes: pack(this.kernel.layouts, "Scenario", this.scenario, Address.Scenario),
      agents: this.agents,
    };
    requireRoom(Address.Scenario + this.packed.bytes.length);
    return this.packed;
  }

  /** The same scenario, with these agents for its camps. */
  playedBy(agents: readonly AgentKind[]): Program {
    return new Program(this.kernel, this.scenario, agents);
  }

  /** Puts it in force in the traced build. The state is then as `prepare` or the last trial left it. */
  load(): void {
    this.kernel.instance("traced").load(this.image);
  }

  /** Plays one trial on the traced build, and returns the index of its outcome. */
  play(rolls: Rolls, tracing?: Tracing): number {
    this.load();
    const { kernel } = this;
    kernel.trace(rolls, () => (kernel.functions as { playTrial(): void }).playTrial(), tracing);
    return kernel.trial.outcome;
  }

  /** @internal Runs a batch, with `room` cleared bytes and then a plan laid out after the scenario. */
  batch(
    build: "fast" | "traced",
    seed: string,
    plan: Uint8Array,
    room: number,
    play: (instance: Instance, plan: number) => void,
  ): Instance {
    const instance = this.kernel.instance(build);
    const start = this.end + room;
    requireRoom(start + plan.length);
    try {
      instance.load(this.image);
      instance.useSeed(seed);
      instance.bytes.fill(0, this.end, start);
      instance.bytes.set(plan, start);
      play(instance, start);
    } catch (error) {
      throw this.kernel.stopped(build, seed, error);
    }
    return instance;
  }

  /** The address after the scenario. */
  get end(): number {
    return Address.Scenario + this.image.bytes.length;
  }
}

export function programOf<Structs extends GameStructs, Functions>(
  kernel: Kernel<Structs, Functions>,
  scenario: Data<Structs["Scenario"]>,
): Program {
  return new Program(kernel as unknown as Kernel, scenario as object);
}
